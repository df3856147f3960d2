float Volume() { return 1; }
