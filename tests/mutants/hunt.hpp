// Whether a default run catches a mutant, at a small part of that run's cost.
//
// The vectors and generated cases of a run do not depend on the answers, so they are gathered once. A mutant
// is asked only those in which its place is reached, until the judge fails one. The laws are not needed.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <vector>

#include "mutants/mutated_model.hpp"

namespace easecheck::mutation {

/// A request of a default run, put to the model as shipped or with its known defects fixed.
struct Question {
  Case unmutated;
  std::string check;
  Release release;
  bool fixed;
};

struct Fate {
  enum class Kind { ill_typed, same_answers, allowed_answers, wrong_answer, crashed };

  Kind kind = Kind::same_answers;
  const Question* caught_by = nullptr;
};

class Hunt {
 public:
  Hunt();

  const std::deque<Question>& questions() const { return questions_; }

  /// Each mutant runs in a process of its own.
  Fate pursue(int mutant);

 private:
  void trace();

  std::deque<Question> questions_;

  struct Trail {
    Contact contact = Contact::none;
    bool in_table = false;  ///< Its place is reached only once, so any question may show it.
    std::vector<const Question*> questions;
  };
  std::vector<Trail> trails_;

  /// Neighbouring entries of a table tend to show in the same checks, so the latest catchers go first.
  std::vector<const Question*> for_tables_;
};

}  // namespace easecheck::mutation
