//! The whack_a_mole game.
