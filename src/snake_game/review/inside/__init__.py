"""What runs in the learner's process: it watches and passes keys on, and judges nothing."""
