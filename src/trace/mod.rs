//! A program's own game.
