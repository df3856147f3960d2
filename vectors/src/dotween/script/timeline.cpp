// The answer to a script: a frame after each command. The bounded reading follows each course that rounding
// leaves open, and drops one as soon as it could not have given the implementation's frames.
#include <algorithm>
#include <cfloat>

#include "dotween/script/script.hpp"
#include "reference/dotween/script/stage.hpp"
#include "vectors/reading.hpp"

namespace easecheck::dotween::script_op {
namespace {

Json any_of(Json alternatives) { return object_of("any", std::move(alternatives)); }

template <Number R>
Json state_of(const Actor<R>& tween, Query query) {
  if (query == Query::active) return tween.alive;
  if (!tween.alive) {
    // DOTween forgets a tween that it has killed, which a port need not.
    const bool is_flag = query == Query::playing || query == Query::complete;
    if (is_bounded<R>) return any_of(is_flag ? Json{false, true} : Json::array({Json{-DBL_MAX, DBL_MAX}}));
    return is_flag ? Json(false) : query == Query::loops ? Json(0) : Json(0.0);
  }
  if (query == Query::elapsed) {
    // A course remembers how its comparisons of times went, so one that is open must fork the course itself.
    const R elapsed = tween.elapsed();
    return outcomes<R>([&] { return leaf(elapsed); });
  }
  return query == Query::loops ? Json(tween.loops_done)
                               : Json(query == Query::playing ? tween.playing : tween.complete);
}

template <Number R>
Json value_of(const Stage<R>& stage, int variable, ValueType type) {
  const auto own = [&] { return leaves(stage.read(variable, type), components_of(type)); };
  return type == ValueType::rotation ? outcomes<R>(own) : own();
}

template <Number R>
Json frame_of(const Program& program, const Stage<R>& stage) {
  const Script& script = program.script;
  std::string log;
  for (const int callback : stage.log)
    log.append(log.empty() ? "" : " ").append(script.callbacks[callback].label);
  Json frame = Json::object();
  frame.get_ref<Json::object_t&>().reserve(1 + script.variables.size() + stage.actors.size());
  frame["log"] = std::move(log);
  for (int i = 0; i < std::ssize(script.variables); ++i)
    frame[script.variables[i].name] = value_of(stage, i, script.variables[i].type);
  for (std::size_t i = 0; i < stage.actors.size() && !program.queries.empty(); ++i) {
    if (stage.actors[i].parent != nobody) continue;
    Json& state = frame[script.tweens[i]];
    for (const Query query : program.queries) state.push_back(state_of(stage.actors[i], query));
  }
  return frame;
}

/// The leaves of a frame that the given one does not fit.
int misfits(const Json& allowed, const Json& given) {
  if (!allowed.is_structured() || is_choice(allowed)) {
    const bool is_copied = allowed.is_number_float() && given.is_number() &&
                           static_cast<float>(given.get<double>()) == allowed.get<double>();
    return is_copied || allows(allowed, given) ? 0 : 1;
  }
  if (allowed.type() != given.type() || (allowed.is_array() && allowed.size() != given.size())) return 1;
  int count = 0;
  for (std::size_t i = 0; allowed.is_array() && i < allowed.size(); ++i)
    count += misfits(allowed[i], given[i]);
  for (auto member = allowed.begin(); allowed.is_object() && member != allowed.end(); ++member)
    count += given.contains(member.key()) ? misfits(*member, given[member.key()]) : 1;
  return count;
}

class Courses {
 public:
  Courses(const Program& program, const Model& model) : program_(program), model_(model) {
    stages_.emplace_back(program.script);
  }

  /// The frames that may follow a command. With a `given` one, those of the courses that come nearest to it:
  /// so a frame that mixes two courses fits none.
  Json after(const Command& command, const Json* given) {
    std::vector<Stage<Bounded>> next;
    Json allowed;
    int fewest = INT32_MAX;
    for (const Stage<Bounded>& before : stages_) {
      Bounded::explore([&] {
        Stage<Bounded> stage = before;
        stage.run(program_.script, command, model_);
        Json frame = frame_of(program_, stage);
        const int count = given != nullptr ? misfits(frame, *given) : 0;
        if (count > fewest || (count == fewest && (count > 0 || strayed_))) return;
        if (count < fewest) {
          fewest = count;
          next.clear();
          allowed = std::move(frame);
        } else {
          unite(allowed, frame);
        }
        if (given != nullptr && count == 0) narrow(stage, *given);
        if (std::ranges::none_of(next, [&](Stage<Bounded>& other) { return absorb(other, stage); }))
          next.push_back(std::move(stage));
      });
    }
    // An answer is right if any course fits it, so the surplus matters only once the others are refuted.
    if (next.size() > most_courses) {
      next.erase(next.begin() + most_courses, next.end());
      has_dropped_ = true;
    }
    if (has_dropped_ && (given == nullptr || fewest > 0))
      throw CannotJudge("rounding leaves too many courses open for this script");
    strayed_ = strayed_ || fewest > 0;
    stages_ = std::move(next);
    return allowed;
  }

 private:
  static constexpr std::size_t most_courses = 512;

  /// A tween that starts later reads the value that the implementation has, not any that it might have had.
  void narrow(Stage<Bounded>& stage, const Json& given) const {
    for (std::size_t i = 0; i < stage.values.size(); ++i) {
      const Script::Variable& variable = program_.script.variables[i];
      const Json& value = given[variable.name];
      for (std::size_t j = 0; j < value.size() && variable.type != ValueType::rotation; ++j) {
        const Json& number = value.is_array() ? value[j] : value;
        Bounded& own = stage.values[i][j];
        if (!number.is_number() || own.is_point()) continue;
        // A port in binary64 may hold more than it shows.
        const Bounded seen = at_scale(Bounded(number.get<double>()), Bounded(number.get<double>()) / 2);
        if (overlap(own, seen)) own = {std::max(own.low, seen.low), std::min(own.high, seen.high)};
      }
    }
  }

  const Program& program_;
  const Model& model_;
  std::vector<Stage<Bounded>> stages_;
  bool has_dropped_ = false;
  bool strayed_ = false;  ///< A frame is wrong, so no later one can save the answer.
};

}  // namespace

Json answer(const Field& in, const Model& model, Reading reading) {
  const Program program = program_from(in);
  return read(reading, [&]<Number R>() -> Json {
    if constexpr (std::is_base_of_v<Bounded, R>) {
      return bounds(in, model, reading, nullptr);
    } else {
      Stage<R> stage(program.script);
      Json frames = Json::array();
      for (const Command& command : program.script.commands) {
        stage.run(program.script, command, model);
        frames.push_back(frame_of(program, stage));
      }
      return object_of("timeline", std::move(frames));
    }
  });
}

Json bounds(const Field& in, const Model& model, Reading /*reading*/, const Json* given) {
  const Program program = program_from(in);
  const std::vector<Command>& commands = program.script.commands;
  const bool follows = given != nullptr && given->contains("timeline") && (*given)["timeline"].is_array() &&
                       (*given)["timeline"].size() == commands.size();
  const Json unlike;  // An answer of another shape fits no course.
  return only_path([&] {
    Courses courses(program, model);
    Json frames = Json::array();
    for (std::size_t i = 0; i < commands.size(); ++i)
      frames.push_back(courses.after(commands[i], follows ? &(*given)["timeline"][i]
                                                  : given ? &unlike
                                                          : nullptr));
    return object_of("timeline", std::move(frames));
  });
}

bool is_sound(const Json& in) {
  try {
    const Script script = program_from(Field(in, "in")).script;
    Stage<Binary32> stage(script);
    for (const Command& command : script.commands) stage.run(script, command, {});
    return true;
  } catch (const Indeterminate&) {
    return false;
  } catch (const std::runtime_error&) {  // It is malformed, or past a limit.
    return false;
  }
}

}  // namespace easecheck::dotween::script_op
