easecheck_share(adapters/hosts hosts)

# The runtime host is compiled on the user's machine, which need not have this library.
find_path(EASECHECK_JSON_INCLUDE nlohmann/json.hpp REQUIRED)
easecheck_share(${EASECHECK_JSON_INCLUDE}/nlohmann include/nlohmann)
