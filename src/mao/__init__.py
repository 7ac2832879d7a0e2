"""Mao Table: Mau Mau, Mauii and Mao Prime. The `mao` command is the public interface."""
