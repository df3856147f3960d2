#include "inspection.hpp"

#include "platform/files.hpp"
#include "vectors/json.hpp"

namespace easecheck::test {

Inspected::Inspected(std::vector<std::string> arguments) {
  const Scratch scratch;
  const auto file = scratch.path() / "report.json";
  arguments.insert(arguments.begin(), {"inspect", "--json", file.string()});
  Finished::operator=(run_program(arguments));
  report_ = std::make_shared<const Json>(parse_json(read_file(file)));
}

std::string Inspected::at(const std::string& pointer) const {
  return to_text(report_->at(Json::json_pointer(pointer)));
}

std::vector<std::string> Inspected::each(const std::string& pointer, const std::string& key) const {
  std::vector<std::string> texts;
  for (const Field& item : Field(report_->at(Json::json_pointer(pointer)), pointer).items()) {
    texts.push_back(item[key].text());
  }
  return texts;
}

Inspected inspect_bytes(const std::string& bytes, std::vector<std::string> options) {
  const Scratch scratch;
  options.insert(options.begin(), scratch.write("炎 1.efkefc", bytes).string());
  return Inspected(std::move(options));
}

}  // namespace easecheck::test
