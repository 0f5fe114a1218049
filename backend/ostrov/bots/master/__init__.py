"""The `master` level: a search of the turn, judged by a network that was trained by self-play.

Its files need numpy, so nothing imports them until a master or a review has to think.
"""
