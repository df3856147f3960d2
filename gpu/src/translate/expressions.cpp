#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "translate/translator.hpp"

namespace easecheck::gpu {
namespace {

constexpr ValueType truth{Scalar::boolean};
constexpr int comparing = 4;

/// As in C++; WGSL has the same order wherever it allows a mix. 0 for what is no binary operator on the list.
int precedence(std::string_view sign) {
  static const std::map<std::string_view, int> levels{
      {"||", 1},        {"&&", 2},         {"==", 3},         {"!=", 3}, {"<", comparing},
      {">", comparing}, {"<=", comparing}, {">=", comparing}, {"+", 5},  {"-", 5},
      {"*", 6},         {"/", 6},          {"%", 6}};
  return levels.contains(sign) ? levels.at(sign) : 0;
}

/// C++ computes with a truth as with an int.
Value promoted(const Value& value, Language language) {
  return value.type == truth && language == Language::metal ? cast(value, {Scalar::integer}, language)
                                                            : value;
}

std::string call_text(std::string_view function, std::span<const Value> arguments) {
  std::vector<std::string_view> texts;
  for (const Value& argument : arguments) texts.emplace_back(argument.text);
  return fmt::format("{}({})", function, fmt::join(texts, ", "));
}

/// Operands hold 32 bits, so this does not overflow. C++ truncates as both languages do.
std::int64_t fold(char sign, std::int64_t x, std::int64_t y) {
  return sign == '+' ? x + y : sign == '-' ? x - y : sign == '*' ? x * y : sign == '/' ? x / y : x % y;
}

}  // namespace

/// A variable that an expression changes may have no other use in it. Then the order of evaluation, which C++
/// leaves open, does not matter, and no two references are to one variable.
Value Translator::full_expression(const std::function<Value()>& read) {
  mentions_.clear();
  changes_.clear();
  operations_ = 0;
  Value value = read();
  for (const auto& [variable, own] : changes_) {
    if (std::ranges::count(mentions_, variable) != own)
      throw Untranslated{"an expression that changes a variable and also uses it elsewhere"};
  }
  return value;
}

Value Translator::expression() {
  const Unit::Level level(unit_);
  const std::size_t first_mention = mentions_.size();
  Value left = binary(1);
  if (!is_wgsl() && accept("?")) {
    const Value yes = expression();
    expect(":");
    return choose(left, yes, expression());
  }
  const std::string_view ahead = peek();
  if (ahead != "=" && !(ahead.size() == 2 && ahead[1] == '=' && precedence(ahead.substr(0, 1)) > comparing))
    return left;
  const std::string sign = take();
  const Value right = expression();
  return assign(left, sign == "=" ? right : operate(sign.substr(0, 1), left, right), first_mention);
}

void Translator::note_change(const Value& target, std::size_t first_mention) {
  if (target.variable == 0 || target.is_pointer) throw Untranslated{"a change of what is not a variable"};
  changes_.emplace_back(target.variable,
                        std::ranges::count(std::span(mentions_).subspan(first_mention), target.variable));
}

Value Translator::assign(const Value& target, const Value& value, std::size_t first_mention) {
  note_change(target, first_mention);
  return {target.type, fmt::format("({} = {})", target.text, convert(value, target.type, language()).text)};
}

Value Translator::binary(int least_precedence) {
  Value left = unary();
  while (precedence(peek()) >= least_precedence) {
    const std::string sign = take();
    left = operate(sign, left, binary(precedence(sign) + 1));
  }
  return left;
}

Value Translator::operate(std::string_view sign, Value left, Value right) {
  if (sign == "&&" || sign == "||") {
    left = convert(left, truth, language());
    right = convert(right, truth, language());
    return {truth, fmt::format("({} {} {})", left.text, sign, right.text)};
  }
  std::array operands{promoted(left, language()), promoted(right, language())};
  const ValueType type = unify(operands, language());
  const auto& [x, y] = operands;
  const std::string text = fmt::format("({} {} {})", x.text, sign, y.text);
  if (precedence(sign) <= comparing) {
    if (type.width > 1) throw Untranslated{"a comparison of vectors"};
    return {truth, text};
  }
  if (type == truth) throw Untranslated{"arithmetic on truths"};
  // The languages differ on a divisor of 0, and on the least integer divided by -1.
  if (type.is_whole() && (sign == "/" || sign == "%") && y.whole.value_or(0) <= 0)
    throw Untranslated{"a division of integers by what is not a positive constant"};
  if (x.whole && y.whole && type.scalar != Scalar::natural)
    return whole_value(fold(sign[0], *x.whole, *y.whole), type.scalar);
  if (sign != "%") return {type, text};
  if (type.is_floating() && !is_wgsl()) throw Untranslated{"% on fractions, which Metal lacks"};
  return call_builtin(type.is_whole() ? whole_remainder : real_remainder, {x, y});
}

Value Translator::choose(const Value& test, Value yes, Value no) {
  std::array arms{std::move(yes), std::move(no)};
  const ValueType type = unify(arms, language(), Scalar::integer);
  return {type,
          fmt::format("({} ? {} : {})", convert(test, truth, language()).text, arms[0].text, arms[1].text)};
}

void Translator::count_operation() {
  constexpr std::size_t operation_limit = 2048;
  if (++operations_ > operation_limit)
    throw Untranslated{fmt::format("an expression of over {} operands", operation_limit)};
}

Value Translator::unary() {
  count_operation();
  const Unit::Level level(unit_);
  const std::size_t first_mention = mentions_.size();
  if (accept("!")) return {truth, fmt::format("(!{})", convert(unary(), truth, language()).text)};
  if (peek() == "-" || peek() == "+") {
    const std::string sign = take();
    Value value = promoted(unary(), language());
    value = convert(value, value.type, language());
    if (value.whole) return whole_value(fold(sign[0], 0, *value.whole), value.type.scalar);
    return {value.type, fmt::format("({}{})", sign, value.text)};
  }
  if (peek() == "++" || peek() == "--") {
    const std::string sign = take().substr(1);
    const Value target = unary();
    return assign(target, operate(sign, target, whole_value(1, Scalar::integer)), first_mention);
  }
  if (peek() == "*" || peek() == "&") {
    const bool takes_address = take() == "&";
    Value value = unary();
    if (value.variable == 0 || value.is_pointer == takes_address) throw Untranslated{"this use of a pointer"};
    value.is_pointer = takes_address;
    return value;
  }
  const std::size_t start = next;
  if (!is_wgsl() && accept("(")) {
    const std::optional<ValueType> type = accept_type();
    if (type && accept(")")) return cast(unary(), *type, language());
    next = start;
  }
  return postfix();
}

Value Translator::postfix() {
  const std::size_t first_mention = mentions_.size();
  Value value = primary();
  while (peek() == "." || peek() == "[") {
    count_operation();
    if (take() == ".") {
      value = component(value, read_word());
    } else {
      const std::int64_t index = expression().whole.value_or(-1);
      if (index < 0 || index > 3) throw Untranslated{"an index that is not a constant from 0 to 3"};
      expect("]");
      value = component(value, {"xyzw"[index]});
    }
  }
  if (peek() != "++" && peek() != "--") return value;
  note_change(value, first_mention);
  return {value.type, fmt::format("({}{})", value.text, take())};
}

Value Translator::component(Value vector, const std::string& letters) {
  const auto is_within = [&](std::string_view names) {
    return letters.find_first_not_of(names.substr(0, vector.type.width)) == std::string::npos;
  };
  if (vector.type.width == 1 || letters.size() > 4 || !(is_within("xyzw") || is_within("rgba")))
    throw Untranslated{"the member " + letters};
  if (is_wgsl()) vector.is_pointer = false;  // There, p.x is (*p).x.
  vector.type.width = static_cast<std::uint32_t>(letters.size());
  vector.text += "." + letters;
  return vector;
}

Value Translator::primary() {
  if (accept("(")) {
    Value value = expression();
    expect(")");
    return value;
  }
  if (sees(Token::Kind::number)) return read_literal(take(), language());
  if (peek() == "true" || peek() == "false") return {truth, take()};
  if (!is_wgsl() && accept("static_cast")) {
    expect("<");
    const ValueType type = read_type();
    expect(">");
    expect("(");
    const Value value = expression();
    expect(")");
    return cast(value, type, language());
  }
  if (const std::optional<ValueType> type = accept_type()) return construction(*type);
  const Name name = read_name();
  if (const Value* local = find_local(name)) {
    mentions_.push_back(local->variable);
    return *local;
  }
  if (accept("(")) return call(name);
  const Declaration* global = find_global(name);
  if (global == nullptr || global->kind != Declaration::Kind::value)
    throw Untranslated{"`" + name.text + "`"};
  return unit_.define(*global);
}

Value Translator::construction(ValueType type) {
  const bool braced = !is_wgsl() && accept("{");
  if (!braced) expect("(");
  const std::vector<Value> arguments = read_arguments(braced ? "}" : ")");
  // Braces fill the other components with 0, where brackets repeat the one.
  if (braced && arguments.size() == 1 && arguments[0].type.width != type.width)
    throw Untranslated{"braces with fewer components than their vector"};
  return construct(type, arguments, language());
}

std::vector<Value> Translator::read_arguments(std::string_view closer) {
  std::vector<Value> arguments;
  while (!accept(closer)) {
    arguments.push_back(expression());
    if (peek() != closer) expect(",");
  }
  return arguments;
}

Value Translator::call(const Name& name) {
  const std::size_t earlier_changes = changes_.size();
  const bool is_own = find_global(name) != nullptr;
  const bool is_of_library =
      !name.scope || name.scope == "metal" || name.scope == "fast" || name.scope == "precise";
  const auto builtin = is_of_library ? find_builtin(name.text, language()) : std::nullopt;
  const bool selects = is_of_library && name.text == "select";
  // In WGSL a function of the file hides the library's; in Metal the two compete.
  if (is_own && (builtin || selects) && !is_wgsl())
    throw Untranslated{name.text + ", which both the file and Metal's library define"};
  // Unlike the fast one, that takes a negative base.
  if (name.scope == "precise" && name.text == "pow") throw Untranslated{"precise::pow"};
  if (!is_own && !builtin && !selects) throw Untranslated{"a call of " + name.text};
  std::vector<Value> arguments = read_arguments(")");
  if (!is_own && builtin) return call_builtin(*builtin, std::move(arguments));
  if (!is_own) {
    // It evaluates both values, which is the same as ?: while neither changes anything.
    if (arguments.size() != 3 || changes_.size() != earlier_changes)
      throw Untranslated{"select with these arguments"};
    return choose(arguments[2], arguments[1], arguments[0]);
  }
  const Declaration& function = resolve(name, arguments);
  const Value& defined = unit_.define(function);
  const Signature signature = Translator(unit_, function).read_signature();
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const auto& [parameter, type, passing] = signature.parameters[i];
    Value& argument = arguments[i];
    if (passing != Passing::reference && passing != Passing::pointer) {
      argument = convert(argument, type, language());
    } else if (argument.variable != 0 && argument.type == type &&
               argument.is_pointer == (passing == Passing::pointer)) {
      changes_.emplace_back(argument.variable, 1);
    } else {
      throw Untranslated{fmt::format("this argument for {} of {}", parameter, name.text)};
    }
  }
  return {defined.type, call_text(defined.text, arguments)};
}

/// Among overloads, and for a template, only the one earlier function with exactly these types is certain.
const Declaration& Translator::resolve(const Name& name, const std::vector<Value>& arguments) {
  const std::span candidates = unit_.named(name.text);
  std::vector<const Declaration*> fitting;
  for (const Declaration* candidate : candidates) {
    if (candidate->kind != Declaration::Kind::function || (name.scope && candidate->scope != name.scope))
      continue;
    if (candidates.size() == 1) unit_.define(*candidate);  // So that a fault in it gets its own line.
    const Signature signature = Translator(unit_, *candidate).read_signature();
    const bool is_exact =
        std::ranges::equal(signature.parameters, arguments, {}, &Signature::Parameter::type, &Value::type);
    const bool is_alone = candidates.size() == 1 && !signature.is_template;
    if (is_alone ? signature.parameters.size() == arguments.size() : is_exact) fitting.push_back(candidate);
  }
  if (fitting.size() != 1 || (candidates.size() > 1 && fitting[0] > &declaration_))
    throw Untranslated{
        fmt::format("a call of {} that does not have the types of exactly one definition", name.text)};
  return *fitting[0];
}

Value Translator::call_builtin(const Builtin& builtin, std::vector<Value> arguments) {
  const ValueType type =
      unify(arguments, language(), builtin.takes_integers ? Scalar::integer : Scalar::abstract_real);
  if (arguments.size() != builtin.arity ||
      !(type.is_floating() || (type.is_whole() && builtin.takes_integers)))
    throw Untranslated{fmt::format("{} with these arguments", builtin.name)};
  return {{type.scalar, builtin.gives_scalar ? 1 : type.width},
          call_text(unit_.define(builtin, type, line()), arguments)};
}

}  // namespace easecheck::gpu
