add_dependencies(benchmarks glm_port)
