from collections import deque

MOVES = ("up", "right", "down", "left")


def choose(board):
    # For each cell that has been found, the first move of the way to it.
    first_move = {board.step(board.head, move): move for move in MOVES if board.is_safe(move)}
    waiting = deque(first_move)
    move = board.heading
    while waiting:
        cell = waiting.popleft()
        move = first_move[cell]
        if cell in board.fruit:
            break
        for way in MOVES:
            ahead = board.step(cell, way)
            if ahead not in first_move and board.is_free(ahead):
                first_move[ahead] = move
                waiting.append(ahead)
    # With no fruit in reach, this is the way to the furthest cell.
    return move
