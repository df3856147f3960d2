#include "mutants/hunt.hpp"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <set>
#include <system_error>

#include "adapters/reference_adapter.hpp"
#include "suites/properties.hpp"
#include "suites/run.hpp"
#include "vectors/expectation.hpp"

namespace easecheck::mutation {
namespace {

/// Notes what it is asked, and supports none of it.
class Listener final : public Adapter {
 public:
  explicit Listener(Release release) : hello_(open_reference({release})->hello()) {
    hello_.ops.erase("dotween.script");  // Its model is not among the mutated files.
    // The other ops are the same in every release.
    if (release != Model().release)
      std::erase_if(hello_.ops, [](const std::string& op) { return !op_named(op).by_release; });
  }

  const Hello& hello() const override { return hello_; }

  std::vector<Reply> ask(std::span<const Request> requests) override {
    heard.insert(heard.end(), requests.begin(), requests.end());
    return std::vector<Reply>(requests.size());
  }

  std::vector<Request> heard;

 private:
  Hello hello_;
};

std::vector<Request> requests_of_a_run(Release release) {
  Listener listener(release);
  Ledger ledger({.model = {release}}, listener.hello());
  check_vectors(listener, ledger);
  check_generated(listener, ledger);
  return std::move(listener.heard);
}

bool fails(const Question& question, Reply reply) {
  return judge({question.unmutated.request, std::move(reply)}, {question.release}).failure.has_value();
}

/// In memory that the child process shares.
struct Progress {
  std::atomic<std::size_t> position;
  std::atomic<bool> differed;
};

/// A loop without end dies as a crash does. No request needs a fiftieth of this.
void limit_cpu_time(bool limited) {
  const itimerval limit{.it_value = {.tv_usec = limited ? 400'000 : 0}};
  setitimer(ITIMER_PROF, &limit, nullptr);
}

/// In the child process. It leaves `position` at the question that fails, or at the end.
[[noreturn]] void interrogate(int mutant, const std::vector<const Question*>& questions, Progress& progress) {
  prctl(PR_SET_DUMPABLE, 0);
  close(STDOUT_FILENO);
  close(STDERR_FILENO);
  const MutatedModel model(mutant);
  for (; progress.position < questions.size(); ++progress.position) {
    const Question& question = *questions[progress.position];
    const auto& [request, unmutated] = question.unmutated;
    limit_cpu_time(true);
    Reply reply = model.reply(request, question.release, question.fixed);
    limit_cpu_time(false);
    if (reply.kind == unmutated.kind && reply.out == unmutated.out) continue;
    progress.differed = true;
    if (fails(question, std::move(reply))) break;
  }
  _exit(0);
}

Fate first_failure(int mutant, const std::vector<const Question*>& questions) {
  static void* const shared =
      mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  Progress& progress = *new (shared) Progress();
  for (; progress.position < questions.size(); ++progress.position) {
    const pid_t child = fork();
    if (child < 0) throw std::system_error(errno, std::generic_category(), "fork");
    if (child == 0) interrogate(mutant, questions, progress);
    int status = 0;
    waitpid(child, &status, 0);
    if (progress.position == questions.size()) break;
    const Question* question = questions[progress.position];
    if (status == 0) return {Fate::Kind::wrong_answer, question};
    // A crash is no failure where any answer is right.
    if (fails(*question, {Reply::Kind::broken})) return {Fate::Kind::crashed, question};
    progress.differed = true;
  }
  return {progress.differed ? Fate::Kind::allowed_answers : Fate::Kind::same_answers};
}

}  // namespace

Hunt::Hunt() : trails_(mutant_names().size()) {
  // The first case of every check comes before the second of any.
  std::multimap<int, Question> ranked;
  std::map<std::string, int> seen;
  for (const Release release : {Release::v1_80, Release::v1_70, Release::v1_62}) {
    for (Request& request : requests_of_a_run(release)) {
      const Op& op = op_named(request.op);
      const std::string check = check_name(op, request.in, {release});
      const int rank = seen[check]++;
      if (!op.defects.empty()) ranked.emplace(rank + 8, Question{{request}, check, release, true});
      ranked.emplace(rank, Question{{std::move(request)}, check, release, false});
    }
  }
  for (auto& [rank, question] : ranked) for_tables_.push_back(&questions_.emplace_back(std::move(question)));
  trace();
}

void Hunt::trace() {
  MutatedModel model;
  const auto note = [&](const Question* question) {
    const std::vector<Contact> found = model.take_contacts();
    for (std::size_t i = 0; i < found.size(); ++i) {
      if (found[i] == Contact::none) continue;
      trails_[i].contact = std::max(trails_[i].contact, found[i]);
      if (found[i] != Contact::changed) continue;
      trails_[i].in_table = question == nullptr;
      if (question != nullptr) trails_[i].questions.push_back(question);
    }
  };
  // What is reached on loading or in the first case of a check, and never again, has filled a table.
  std::set<std::string> used;
  for (const auto& [unmutated, check, release, fixed] : questions_) {
    if (used.insert(check).second) model.reply(unmutated.request, release, fixed);
  }
  note(nullptr);
  for (Question& question : questions_) {
    question.unmutated.reply = model.reply(question.unmutated.request, question.release, question.fixed);
    note(&question);
  }
}

Fate Hunt::pursue(int mutant) {
  const Trail& trail = trails_[mutant];
  if (trail.contact == Contact::ill_typed) return {Fate::Kind::ill_typed};
  const Fate fate = first_failure(mutant, trail.in_table ? for_tables_ : trail.questions);
  if (trail.in_table && fate.caught_by != nullptr) {
    const auto catcher = std::ranges::find(for_tables_, fate.caught_by);
    std::rotate(for_tables_.begin(), catcher, catcher + 1);
  }
  return fate;
}

}  // namespace easecheck::mutation
