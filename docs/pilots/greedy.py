MOVES = ("up", "right", "down", "left")


def choose(board):
    def distance_after(move):
        column, row = board.step(board.head, move)
        return min((abs(column - x) + abs(row - y) for x, y in board.fruit), default=0)

    safe = [move for move in MOVES if board.is_safe(move)]
    return min(safe, key=distance_after, default=board.heading)
