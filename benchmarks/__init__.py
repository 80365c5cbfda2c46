"""Speed and memory, each beside a peer or a plain baseline. Run `python -m benchmarks --help`."""
