#include "interpreter.hpp"

#include <algorithm>
#include <limits>

#include "unreadable.hpp"

namespace easecheck::gate {
namespace {

constexpr int most_steps = 10'000;
constexpr int deepest_evaluation = 1'000;
constexpr Number indeterminate{std::numeric_limits<double>::quiet_NaN(), Number::Type::binary64};

Number converted(Number number, std::string_view type_name) {
  return number.as(arithmetic_type(type_name).value_or(number.type));
}

}  // namespace

/// One run of a function, with all that it calls.
class Interpreter::Run {
 public:
  Run(Interpreter& owner, const StandIn& stand_in) : owner_(owner), stand_in_(stand_in) {}

  Outcome invoke(const Definition& function, const std::vector<Number>& arguments) {
    const Function& code = owner_.symbols_.parsed(function);
    if (!code.takes(arguments.size())) {
      throw Unreadable(function.place, "`" + function.name + "` should take " +
                                           std::to_string(arguments.size()) + " arguments");
    }
    Frame frame{function.body.file, &code};
    for (std::size_t i = 0; i < code.parameters.size(); ++i) {
      const Function::Parameter& parameter = code.parameters[i];
      const Number value = i < arguments.size() ? arguments[i] : evaluate({frame.file, parameter.fallback});
      frame.variables.push_back({parameter.name, value.as(parameter.type.value_or(value.type))});
    }
    ++calls_;
    execute(code.body, frame);
    --calls_;
    Outcome outcome{{}, {}, assertion_failed_};
    for (const Number& value : frame.returned) outcome.returned.push_back(converted(value, function.result));
    for (const Variable& variable : frame.variables) outcome.parameters.push_back(variable.value);
    return outcome;
  }

  Number evaluate(const Excerpt& expression) {
    Frame frame{expression.file};
    return value_of(parse_expression(expression), frame);
  }

 private:
  enum class Flow { on, leave, result };

  struct Variable {
    std::string_view name;
    Number value = {};
    std::vector<Number> elements = {};  ///< If it is an array.
  };

  struct Frame {
    const SourceFile* file;
    const Function* function = nullptr;
    std::vector<Variable> variables = {};  ///< The innermost last.
    std::vector<Number> returned = {};

    Variable* find(std::string_view name) {
      const auto found = std::ranges::find(variables.rbegin(), variables.rend(), name, &Variable::name);
      return found == variables.rend() ? nullptr : &*found;
    }
  };

  Flow execute(const Statement& statement, Frame& frame) {
    const Level level(*this, frame, statement.line);
    switch (statement.kind) {
      case Statement::Kind::block: return execute_scope(statement.children, frame);
      case Statement::Kind::declarations: declare(statement.children, frame); return Flow::on;
      case Statement::Kind::expression: values_of(statement.expressions, frame); return Flow::on;
      case Statement::Kind::branch: {
        const std::size_t arm = value_of(statement.expressions[0], frame).is_true() ? 0 : 1;
        return arm < statement.children.size() ? execute(statement.children[arm], frame) : Flow::on;
      }
      case Statement::Kind::loop: return repeat(statement, frame);
      case Statement::Kind::selection: return select(statement, frame);
      case Statement::Kind::leave: return Flow::leave;
      case Statement::Kind::result:
        frame.returned = results_of(statement.expressions, frame);
        return Flow::result;
      case Statement::Kind::abort:
        assertion_failed_ = true;
        frame.returned = {indeterminate};
        return Flow::result;
      case Statement::Kind::opaque: throw Unreadable(frame.file->at(statement.line), statement.name);
      default: return Flow::on;
    }
  }

  Flow execute_scope(std::span<const Statement> statements, Frame& frame) {
    const std::size_t outer = frame.variables.size();
    Flow flow = Flow::on;
    for (auto next = statements.begin(); next != statements.end() && flow == Flow::on; ++next) {
      flow = execute(*next, frame);
    }
    frame.variables.resize(outer);
    return flow;
  }

  void declare(const std::vector<Statement>& variables, Frame& frame) {
    for (const Statement& declared : variables) {
      std::vector<Number> values = results_of(declared.expressions, frame);
      const bool is_array = declared.length || values.size() > 1;
      const std::size_t length = std::max<std::size_t>(declared.length.value_or(1), 1);
      if (values.size() < length)
        values.resize(length, declared.expressions.empty() ? indeterminate : Number{});
      for (Number& value : values) value = converted(value, declared.type);
      frame.variables.push_back(is_array ? Variable{declared.name, {}, values}
                                         : Variable{declared.name, values[0]});
    }
  }

  Flow repeat(const Statement& loop, Frame& frame) {
    while (value_of(loop.expressions[0], frame).is_true()) {
      const Flow flow = execute(loop.children[0], frame);
      if (flow != Flow::on) return flow == Flow::leave ? Flow::on : flow;
      for (const Expression& step : std::span(loop.expressions).subspan(1)) value_of(step, frame);
    }
    return Flow::on;
  }

  Flow select(const Statement& selection, Frame& frame) {
    const double value = value_of(selection.expressions[0], frame).value;
    const std::vector<Statement>& body = selection.children;
    auto entry = std::ranges::find_if(body, [&](const Statement& label) {
      return label.kind == Statement::Kind::label && !label.expressions.empty() &&
             value_of(label.expressions[0], frame).value == value;
    });
    if (entry == body.end()) {
      entry = std::ranges::find_if(body, [](const Statement& label) {
        return label.kind == Statement::Kind::label && label.expressions.empty();
      });
    }
    return execute_scope({entry, body.end()}, frame) == Flow::result ? Flow::result : Flow::on;
  }

  /// The numbers of none or one expression, which may be an array.
  std::vector<Number> results_of(const std::vector<Expression>& expressions, Frame& frame) {
    if (expressions.empty()) return {};
    const Expression& whole = expressions[0];
    if (whole.kind == Expression::Kind::list) {
      std::vector<Number> elements = values_of(whole.operands, frame);
      for (Number& element : elements) element = converted(element, whole.text);
      return elements;
    }
    const std::vector<Number>* array =
        whole.kind == Expression::Kind::name ? array_named(whole.text, frame) : nullptr;
    return array != nullptr ? *array : values_of(expressions, frame);
  }

  std::vector<Number>* array_named(std::string_view name, Frame& frame) {
    if (Variable* variable = frame.find(name))
      return variable->elements.empty() ? nullptr : &variable->elements;
    const auto member = owner_.arrays_.find(name);
    return member == owner_.arrays_.end() ? nullptr : &member->second;
  }

  /// Where a local number or an element is kept, or null.
  Number* storage_of(const Expression& target, Frame& frame) {
    if (target.kind != Expression::Kind::element) {
      Variable* variable = target.kind == Expression::Kind::name ? frame.find(target.text) : nullptr;
      return variable == nullptr || !variable->elements.empty() ? nullptr : &variable->value;
    }
    const double index = value_of(target.operands[0], frame).value;
    std::vector<Number>* array = array_named(target.text, frame);
    const bool is_inside = array != nullptr && index >= 0 && index < static_cast<double>(array->size());
    return is_inside ? &(*array)[static_cast<std::size_t>(index)] : nullptr;
  }

  std::vector<Number> values_of(const std::vector<Expression>& expressions, Frame& frame) {
    std::vector<Number> values;
    values.reserve(expressions.size());
    for (const Expression& expression : expressions) values.push_back(value_of(expression, frame));
    return values;
  }

  Number value_of(const Expression& expression, Frame& frame) {
    const Level level(*this, frame, expression.line);
    const std::optional<Number> value = try_value_of(expression, frame);
    if (!value) {
      const std::string what = expression.text.empty() ? "{...}" : expression.text;
      throw Unreadable(frame.file->at(expression.line), "`" + what + "` is not understood here");
    }
    return *value;
  }

  std::optional<Number> try_value_of(const Expression& expression, Frame& frame) {
    const std::vector<Expression>& operands = expression.operands;
    switch (expression.kind) {
      case Expression::Kind::number:
        return computed(parse_literal(expression.text, !frame.file->is_csharp()), expression, frame);
      case Expression::Kind::name: return look_up(expression.text, frame);
      case Expression::Kind::element: {
        const Number* element = storage_of(expression, frame);
        return element == nullptr ? std::nullopt : std::optional(*element);
      }
      case Expression::Kind::unary:
        return computed(apply_sign(expression.text, value_of(operands[0], frame)), expression, frame);
      case Expression::Kind::binary: return computed(combine(expression, frame), expression, frame);
      case Expression::Kind::assignment: return assign(expression, frame);
      case Expression::Kind::conditional:
        return value_of(operands[value_of(operands[0], frame).is_true() ? 1 : 2], frame);
      case Expression::Kind::call: return call(expression, frame);
      default:  // A list is a number in `float x{}` and `float x{1}` alone.
        if (operands.size() > 1) return std::nullopt;
        return operands.empty() ? Number{} : value_of(operands[0], frame);
    }
  }

  std::optional<Number> look_up(const std::string& path, Frame& frame) {
    if (const Variable* variable = frame.find(path))
      return variable->elements.empty() ? std::optional(variable->value) : std::nullopt;
    if (const auto global = owner_.globals_.find(unscoped(path)); global != owner_.globals_.end()) {
      return global->second;
    }
    if (const std::optional<Number> constant = library_constant(path)) return constant;
    const std::optional<Constant>& constant = owner_.symbols_.constant(path, *frame.file);
    if (!constant) return std::nullopt;
    return converted(evaluate(constant->value), constant->type);
  }

  static Number apply_sign(std::string_view sign, Number operand) {
    if (sign == "!") return {operand.is_true() ? 0.0 : 1.0};
    return {sign == "-" ? -operand.value : operand.value, operand.type};
  }

  std::optional<Number> combine(const Expression& binary, Frame& frame) {
    const Number left = value_of(binary.operands[0], frame);
    if (binary.text != "&&" && binary.text != "||") {
      return apply_operator(binary.text, left, value_of(binary.operands[1], frame));
    }
    const bool is_settled = left.is_true() == (binary.text == "||");
    const Number decisive = is_settled ? left : value_of(binary.operands[1], frame);
    return Number{decisive.is_true() ? 1.0 : 0.0};
  }

  std::optional<Number> assign(const Expression& assignment, Frame& frame) {
    std::optional<Number> value = value_of(assignment.operands[1], frame);
    Number* variable = storage_of(assignment.operands[0], frame);
    if (variable != nullptr && assignment.text != "=") {
      value = computed(apply_operator(assignment.text.substr(0, 1), *variable, *value), assignment, frame);
    }
    if (variable == nullptr || !value) return std::nullopt;
    return *variable = value->as(variable->type);
  }

  std::optional<Number> call(const Expression& expression, Frame& frame) {
    const Call call{expression.text, values_of(expression.operands, frame), frame.file, expression.line,
                    calls_};
    const bool has_one_argument = call.arguments.size() == 1;
    if (!call.arguments.empty() && is_assertion(last_name(call.function))) {
      assertion_failed_ = assertion_failed_ || !call.arguments[0].is_true();
      return indeterminate;
    }
    if (has_one_argument && (arithmetic_type(call.function) || call.function == "void")) {
      return converted(call.arguments[0], call.function);
    }
    if (const auto value = library_function(call.function, call.arguments);
        value && !owner_.symbols_.hides_library(call))
      return computed(*value, expression, frame);
    if (const auto value = stand_in_ ? stand_in_(call) : std::nullopt) return value;
    const Definition* function = owner_.symbols_.callee(call);
    if (function == nullptr) return has_one_argument ? cast_to_own_type(call, frame) : std::nullopt;
    const Outcome outcome = invoke(*function, call.arguments);
    const Function& code = owner_.symbols_.parsed(*function);
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
      Number* variable =
          code.parameters[i].is_reference ? storage_of(expression.operands[i], frame) : nullptr;
      if (variable != nullptr) *variable = outcome.parameters[i];
    }
    if (outcome.returned.size() == 1) return outcome.returned[0];
    // What is left is a missing `return`, or else an array or an object.
    const bool is_plain = function->result == "void" || arithmetic_type(function->result);
    return is_plain ? std::optional(indeterminate) : std::nullopt;
  }

  /// `(T)x` in a template, where T is the type of a parameter.
  static std::optional<Number> cast_to_own_type(const Call& cast, const Frame& frame) {
    for (std::size_t i = 0; frame.function != nullptr && i < frame.function->parameters.size(); ++i) {
      if (frame.function->parameters[i].type_name == cast.function)
        return cast.arguments[0].as(frame.variables[i].value.type);
    }
    return std::nullopt;
  }

  static std::optional<Number> computed(std::optional<Number> number, const Expression& by,
                                        const Frame& frame) {
    if (!number) return std::nullopt;
    return Number{number->value, number->type, frame.file, by.line};
  }

  /// Counts a step, and a level of nesting for as long as it lives.
  class Level {
   public:
    Level(Run& run, const Frame& frame, std::size_t line) : depth_(run.depth_) {
      if (++run.steps_ > most_steps || ++depth_ > deepest_evaluation) {
        throw Unreadable(frame.file->at(line),
                         "this code does not end within " + std::to_string(most_steps) + " steps");
      }
    }
    Level(const Level&) = delete;
    Level(Level&&) = delete;
    Level& operator=(const Level&) = delete;
    Level& operator=(Level&&) = delete;
    ~Level() { --depth_; }

   private:
    int& depth_;
  };

  Interpreter& owner_;
  const StandIn& stand_in_;
  bool assertion_failed_ = false;
  int calls_ = 0;
  int steps_ = 0;
  int depth_ = 0;
};

Interpreter::Outcome Interpreter::run(const Definition& function, const std::vector<Number>& arguments,
                                      const StandIn& stand_in) {
  return Run(*this, stand_in).invoke(function, arguments);
}

Number Interpreter::evaluate(const Excerpt& expression) { return Run(*this, {}).evaluate(expression); }

}  // namespace easecheck::gate
