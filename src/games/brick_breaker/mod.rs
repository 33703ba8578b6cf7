//! The brick_breaker game.
