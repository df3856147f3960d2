#include <gtest/gtest.h>

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "platform/files.hpp"
#include "support/support.hpp"

namespace easecheck::test {
namespace {

TEST(Golden, EveryLineFitsTheSchemaAndTheManifest) {
  using valijson::adapters::NlohmannJsonAdapter;
  const auto folder = source_path("vectors/golden");
  const auto document = nlohmann::json::parse(read_file(folder / "schema.json"));
  valijson::Schema schema;
  valijson::SchemaParser().populateSchema(NlohmannJsonAdapter(document), schema);
  valijson::Validator validator;
  const auto fits = [&](const nlohmann::json& line) {
    return validator.validate(schema, NlohmannJsonAdapter(line), nullptr);
  };

  const auto manifest = nlohmann::json::parse(read_file(folder / "manifest.json"));
  std::set<std::string> names;
  nlohmann::json line;
  for (const auto& file : manifest["files"].items()) {
    EXPECT_EQ(file.value()["sha256"], sha256(read_file(folder / file.key())));
    read_lines(folder / file.key(), std::size_t{1} << 20, [&](std::string_view text, std::size_t /*number*/) {
      line = nlohmann::json::parse(text);
      EXPECT_TRUE(fits(line)) << line["name"];
      EXPECT_TRUE(names.insert(line["name"]).second) << line["name"];
    });
  }
  EXPECT_EQ(manifest["cases"], names.size());
  line["accept"] = nlohmann::json::parse(R"({"value":[{"any":[[0,1,2]]}]})");
  EXPECT_FALSE(fits(line));
}

}  // namespace
}  // namespace easecheck::test
