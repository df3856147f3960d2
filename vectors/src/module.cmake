target_link_libraries(easecheck_vectors PUBLIC nlohmann_json::nlohmann_json)
easecheck_share(vectors/golden vectors)
easecheck_share(vectors/recordings recordings)
easecheck_share(vectors/schema.json schema.json)
