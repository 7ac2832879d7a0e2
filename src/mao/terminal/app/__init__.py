"""The app that fills the terminal, made with Textual."""
