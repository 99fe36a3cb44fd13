"""The bar above the board, the shop below it, and the card beside it."""
