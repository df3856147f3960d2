#include <fmt/core.h>

#include <set>

#include "platform/error.hpp"
#include "platform/parallel.hpp"
#include "suites/diagnosis.hpp"
#include "suites/run.hpp"
#include "vectors/case_file.hpp"
#include "vectors/family.hpp"
#include "vectors/op.hpp"
#include "vectors/references.hpp"

namespace easecheck {
namespace {

/// Lines are parsed and judged on all threads, this many bytes at a time.
constexpr std::size_t batch_bytes = std::size_t{1} << 20;

/// Texts and ordinals name checks, so a recording can have any number. Those past this share one for their
/// op.
constexpr std::size_t most_checks = 5000;

struct Line {
  std::string text;
  std::size_t number = 0;
  std::string check;  ///< Empty if the case is not selected.
  Case observed;
  Judgement judgement;
  Arithmetic arithmetic = Arithmetic::ieee;  ///< What it was judged under.
  std::string error;
  bool of_another_table = false;  ///< Whether --reference leaves it out.
  bool has_end = false;           ///< Whether it is a header that promises a last line.
};

/// A golden vector says which releases it holds for.
bool holds_for(const Field& line, Release release) {
  const auto releases = line.find("releases");
  return !releases || std::ranges::any_of(releases->items(), [&](const Field& name) {
    return name.text() == release_name(release);
  });
}

void judge_line(Line& line, const RunOptions& options) {
  Json json = parse_json(line.text);
  const Field fields(json, "");
  line.observed.request.op = fields["op"].text();
  const bool is_case = line.observed.request.op != "hello" && line.observed.request.op != "end";
  const Op* op = is_case ? &op_named(line.observed.request.op) : nullptr;
  line.has_end = fields.boolean_or("has_end", false);
  if (!fields["in"].json().is_object()) fields["in"].expected("an object");
  const bool applies = holds_for(fields, options.model.release);
  line.observed.request.in = std::move(json["in"]);
  line.observed.reply = reply_from_json(std::move(json));
  if (op == nullptr || !applies) return;
  if (const Family* own = reference_of(op->name);
      options.reference != nullptr && own != nullptr && own != options.reference) {
    require_known_inputs(*op, line.observed.request.in);
    std::optional<Request> held = in_table_of(*options.reference, line.observed.request);
    line.of_another_table = !held;
    if (!held) return;
    line.observed.request = std::move(*held);
    op = &options.reference->table_op();
  }
  std::string check = check_name(*op, line.observed.request.in, options.model);
  if (!options.selection.includes(check)) return;
  line.check = std::move(check);
  line.judgement = judge(line.observed, options.model, options.exact);
  if (line.judgement.malformed) throw Error(line.judgement.failure->message);
}

void judge_or_refuse(Line& line, const RunOptions& options) {
  line.arithmetic = options.model.arithmetic;
  try {
    judge_line(line, options);
  } catch (const Error& error) {
    line.error = error.what();
  }
}

class RecordingReader {
 public:
  RecordingReader(const std::filesystem::path& path, const RunOptions& options)
      : file_(path.string()), ledger_(options) {
    ledger_.target().recorded = true;
  }

  void add(std::string_view text, std::size_t number) {
    batch_.push_back({std::string(text), number});
    bytes_ += text.size() + sizeof(Line);
    // The first line may be a hello, which sets the arithmetic for the rest.
    if (++lines_ == 1 || bytes_ >= batch_bytes) judge_batch();
  }

  TargetResult finish() {
    judge_batch();
    require_end(file_);
    if (cases_ == 0) throw Error(file_ + ": the recording has no cases");
    TargetResult result = diagnosed(ledger_);
    if (left_out_ > 0)
      result.notes.push_back(
          fmt::format("not checked, as part of another table: {} of its cases", left_out_));
    check_exit(exit_fault_, result);
    return result;
  }

 private:
  void require_end(const std::string& place) const {
    if (awaits_end_)
      throw Error(place + ": the recording is cut short: it lacks the end that its header promises");
  }

  void judge_batch() {
    const RunOptions& options = ledger_.options();
    parallel_for(batch_.size(), [&](std::size_t i) { judge_or_refuse(batch_[i], options); });
    for (Line& line : batch_) {
      // In recordings that were joined, a hello in the middle of a batch may change the arithmetic.
      if (line.arithmetic != options.model.arithmetic) {
        line = {std::move(line.text), line.number};
        judge_or_refuse(line, options);
      }
      record(line);
    }
    batch_.clear();
    bytes_ = 0;
  }

  void record(Line& line) {
    const Place place{file_, line.number};
    if (!line.error.empty()) throw Error(fmt::format("{}: {}", place_text(place), line.error));
    if (line.observed.request.op == "end") {
      awaits_end_ = false;
      const Reply& ending = line.observed.reply;
      if (ending.kind == Reply::Kind::not_run) ledger_.check(exit_check).not_judged = ending.text;
      if (ending.kind == Reply::Kind::broken) exit_fault_ = ending.text;
      return;
    }
    if (line.observed.request.op == "hello") {
      require_end(place_text(place));
      awaits_end_ = line.has_end;
      return ledger_.introduce(hello_from(Field(line.observed.reply.out, place_text(place) + ": out")));
    }
    ++cases_;
    left_out_ += line.of_another_table ? 1 : 0;
    if (line.check.empty()) return;
    if (checks_.size() < most_checks) checks_.insert(line.check);
    if (!checks_.contains(line.check)) line.check = line.observed.request.op + "/*";
    ledger_.record(line.check, std::move(line.observed), std::move(line.judgement), place);
  }

  std::string file_;
  Ledger ledger_;
  std::set<std::string> checks_;
  std::vector<Line> batch_;
  std::size_t bytes_ = 0;
  std::size_t lines_ = 0;
  std::size_t cases_ = 0;
  std::size_t left_out_ = 0;
  bool awaits_end_ = false;
  std::string exit_fault_;
};

}  // namespace

TargetResult check_recording(const std::filesystem::path& path, const RunOptions& options) {
  RecordingReader reader(path, options);
  read_case_lines(path, [&](std::string_view text, std::size_t number) { reader.add(text, number); });
  return reader.finish();
}

}  // namespace easecheck
