"""Forms check the shape of what was typed. Whether it is allowed is for actions and rules to say."""
