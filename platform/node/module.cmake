target_compile_options(easecheck_platform PRIVATE -Wno-unused-private-field)  # Those that only posix/ needs.
