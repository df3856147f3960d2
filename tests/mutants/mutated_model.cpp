#include "mutants/mutated_model.hpp"

#include <dlfcn.h>

#include <stdexcept>

#include "platform/files.hpp"

namespace easecheck::mutation {

int active = -1;
Contact* contacts = nullptr;

const std::vector<std::string>& mutant_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> lines;
    read_lines(MUTANT_LIST, 1 << 16,
               [&](std::string_view line, std::size_t /*number*/) { lines.emplace_back(line); });
    return lines;
  }();
  return names;
}

MutatedModel::MutatedModel(int mutant) : contacts_(mutant_names().size()) {
  active = mutant;
  contacts = contacts_.data();
  library_ = dlopen((program_directory() / "mutated_model.so").c_str(), RTLD_LAZY);
  if (library_ == nullptr) throw std::runtime_error(dlerror());
  reply_ = reinterpret_cast<decltype(reply_)>(dlsym(library_, "mutated_reply"));
}

MutatedModel::~MutatedModel() { dlclose(library_); }

Reply MutatedModel::reply(const Request& request, Release release, bool fixed) const {
  try {
    Reply answer;
    reply_(request, release, fixed, answer);
    return answer;
  } catch (const std::exception& error) {
    return {Reply::Kind::refused, {}, error.what()};
  }
}

std::vector<Contact> MutatedModel::take_contacts() {
  std::vector<Contact> taken = contacts_;
  std::fill(contacts_.begin(), contacts_.end(), Contact::none);
  return taken;
}

}  // namespace easecheck::mutation
