"""What a seat knows: the cards that it has counted, how the seats stand, and how far the free sites are."""
