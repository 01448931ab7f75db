"""D6 tests in a scene: plain, joint, or against a hazard. Pushes too."""
