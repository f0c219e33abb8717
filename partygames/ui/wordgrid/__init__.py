"""The screens of Codenames and Duet."""
