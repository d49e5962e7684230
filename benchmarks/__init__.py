"""PAC Lab's speed, measured against its targets. Run `python -m benchmarks --help`."""
