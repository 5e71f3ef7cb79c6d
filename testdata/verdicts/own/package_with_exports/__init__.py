from .match import Match
