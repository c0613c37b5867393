//! Reads a locale tree and parses its templates.
