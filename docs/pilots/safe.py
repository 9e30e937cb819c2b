def choose(board):
    for move in ("up", "right", "down", "left"):
        if board.is_safe(move):
            return move
    return board.heading
