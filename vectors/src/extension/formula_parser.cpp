#include <charconv>
#include <map>
#include <set>

#include "formula_parser.hpp"

namespace easecheck::extension {
namespace {

using Kind = Tape::Kind;
using Relation = Condition::Relation;

constexpr std::size_t most_terms = 2000;
constexpr int deepest_nesting = 100;

struct Function {
  Kind kind;
  std::size_t arguments;
  Elementary which = {};
};

const std::map<std::string_view, Function> functions = {{"abs", {Kind::abs, 1}},
                                                        {"asin", {Kind::function, 1, Elementary::asin}},
                                                        {"cos", {Kind::function, 1, Elementary::cos}},
                                                        {"exp", {Kind::function, 1, Elementary::exp}},
                                                        {"exp2", {Kind::function, 1, Elementary::exp2}},
                                                        {"floor", {Kind::floor, 1}},
                                                        {"log", {Kind::function, 1, Elementary::log}},
                                                        {"max", {Kind::max, 2}},
                                                        {"min", {Kind::min, 2}},
                                                        {"pow", {Kind::power, 2}},
                                                        {"sin", {Kind::function, 1, Elementary::sin}},
                                                        {"sqrt", {Kind::sqrt, 1}},
                                                        {"tan", {Kind::function, 1, Elementary::tan}}};

const std::map<std::string_view, Relation> relations = {
    {"<", Relation::less},           {"<=", Relation::less_equal}, {">", Relation::greater},
    {">=", Relation::greater_equal}, {"=", Relation::equal},       {"==", Relation::equal},
    {"!=", Relation::not_equal}};

const std::set<std::string_view> keywords = {"and", "curve", "if", "let", "otherwise"};

/// Reads the lines of one curve by recursive descent. An expression is the index of its last step on the
/// tape.
///
///     conditions = comparison {"and" comparison}      comparison = sum relation sum {relation sum}
///     sum = product {("+" | "-") product}             product = signed {("*" | "/") signed}
///     signed = ("+" | "-") signed | atom ["^" signed]
class FormulaParser {
 public:
  explicit FormulaParser(Scanner& scanner) : scanner_(scanner) {}

  Formula read(const Token& name) {
    for (bool is_first = true; !sees_end_of_curve(); scanner_.end_line(), is_first = false) {
      if (!is_first) refuse_continuation();
      if (is_complete())
        scanner_.fail(scanner_.peek(), "this line is never reached: the piece before it has no `if`");
      if (scanner_.accept("let")) {
        read_definition();
      } else {
        formula_.pieces.push_back(read_piece());
      }
    }
    if (formula_.pieces.empty()) scanner_.fail(name, "{} has no formula", name.spelling);
    if (!is_complete())
      scanner_.fail(name, "{} needs a last piece with `otherwise` in place of `if`", name.spelling);
    return std::move(formula_);
  }

 private:
  bool is_complete() const { return !formula_.pieces.empty() && formula_.pieces.back().conditions.empty(); }

  bool sees_end_of_curve() const {
    return scanner_.sees("curve") || scanner_.sees_line_of("rename") || scanner_.sees_line_of("typed") ||
           scanner_.sees(Token::Kind::file_end);
  }

  /// Refuses a line that was meant to go on from the one before. A sign may also start a piece, if one can
  /// follow.
  void refuse_continuation() const {
    const Token& first = scanner_.peek();
    const bool is_sign = scanner_.sees("+") || scanner_.sees("-");
    const bool is_operator =
        scanner_.sees("and") || first.spelling.find_first_of("*/^<>=") != std::string_view::npos;
    if (is_operator || (is_sign && is_complete()))
      scanner_.fail(first, "to go on from the previous line, end that line with the `{}`", first.spelling);
    if (scanner_.sees("if") || scanner_.sees("otherwise"))
      scanner_.fail(first, "`{}` belongs on the line of its piece, after the value", first.spelling);
  }

  /// Reads `name = sum`. Later expressions may use the name.
  void read_definition() {
    const Token name = scanner_.expect(Token::Kind::name, "a name");
    if (name.spelling == "t" || name.spelling == "pi" || keywords.contains(name.spelling) ||
        functions.contains(name.spelling) || definitions_.contains(name.spelling)) {
      scanner_.fail(name, "`{}` already has a meaning", name.spelling);
    }
    scanner_.expect("=");
    definitions_.emplace(name.spelling, read_sum());
  }

  Formula::Piece read_piece() {
    Formula::Piece piece{{}, read_sum()};
    if (scanner_.accept("otherwise") || !scanner_.accept("if")) return piece;
    do {
      int left = read_sum();
      if (!relations.contains(scanner_.peek().spelling)) scanner_.fail_expecting("a comparison such as `<=`");
      while (relations.contains(scanner_.peek().spelling)) {
        const Relation relation = relations.at(scanner_.next().spelling);
        piece.conditions.push_back({left, relation, read_sum()});
        left = reuse(piece.conditions.back().right);
      }
    } while (accept_operator("and"));
    return piece;
  }

  int read_sum() {
    int sum = read_product();
    for (;;) {
      const Kind kind = scanner_.sees("+") ? Kind::add : Kind::subtract;
      if (!accept_operator("+") && !accept_operator("-")) return sum;
      sum = make({kind, sum, read_product()});
    }
  }

  int read_product() {
    int product = read_signed();
    for (;;) {
      const Kind kind = scanner_.sees("*") ? Kind::multiply : Kind::divide;
      if (!accept_operator("*") && !accept_operator("/")) break;
      product = make({kind, product, read_signed()});
    }
    if (sees_name() || scanner_.sees(Token::Kind::number) || scanner_.sees("("))
      scanner_.fail_expecting("an operator such as `*`");
    return product;
  }

  int read_signed() {
    if (++depth_ > deepest_nesting)
      scanner_.fail(scanner_.peek(), "this is nested deeper than the limit of {}", deepest_nesting);
    const int value = scanner_.accept("-")   ? make({Kind::negate, read_signed()})
                      : scanner_.accept("+") ? read_signed()
                                             : read_power();
    --depth_;
    return value;
  }

  int read_power() {
    const int base = read_atom();
    if (!accept_operator("^") && !accept_operator("**")) return base;
    return make({Kind::power, base, read_signed()});
  }

  int read_atom() {
    if (scanner_.sees(Token::Kind::number)) return read_number(scanner_.next());
    if (sees_name()) return read_name(scanner_.next());
    if (!scanner_.accept("(")) scanner_.fail_expecting("a number, `t` or `(`");
    const int inner = read_sum();
    scanner_.expect(")");
    return inner;
  }

  int read_number(const Token& token) {
    const int constant = make({Kind::constant});
    double& number = formula_.tape.steps[constant].number;
    const char* digits = token.spelling.data();
    if (std::from_chars(digits, digits + token.spelling.size(), number).ec != std::errc())
      scanner_.fail(token, "this number is out of range");
    return constant;
  }

  int read_name(const Token& name) {
    if (name.spelling == "t") return make({Kind::input});
    if (name.spelling == "pi") return make({Kind::pi});
    if (functions.contains(name.spelling)) return read_call(name);
    if (definitions_.contains(name.spelling)) return reuse(definitions_.at(name.spelling));
    std::string known;
    for (const auto& function : functions) known.append(known.empty() ? "" : ", ").append(function.first);
    scanner_.fail(name, "`{}` is unknown; a formula may use t, pi, names from `let`, and {}", name.spelling,
                  known);
  }

  int read_call(const Token& name) {
    const auto [kind, count, which] = functions.at(name.spelling);
    std::vector<int> arguments;
    scanner_.expect("(");
    do {
      arguments.push_back(read_sum());
    } while (scanner_.accept(","));
    scanner_.expect(")");
    if (arguments.size() != count)
      scanner_.fail(name, "`{}` takes {}", name.spelling, count == 1 ? "one argument" : "two arguments");
    return make({kind, arguments[0], count > 1 ? arguments[1] : Tape::none, 0, which});
  }

  bool sees_name() const {
    return scanner_.sees(Token::Kind::name) && !keywords.contains(scanner_.peek().spelling);
  }

  /// A line that ends in an operator goes on in the next.
  bool accept_operator(std::string_view symbol) {
    if (!scanner_.accept(symbol)) return false;
    scanner_.skip_line_ends();
    return true;
  }

  int make(const Tape::Step& step) {
    count_term();
    return formula_.tape.append(step);
  }

  /// An expression is evaluated anew wherever it is used, so its terms count again. Definitions that double
  /// at each step thus meet the limit.
  int reuse(int expression) {
    count_term();
    const Tape::Step& step = formula_.tape.steps[expression];
    if (step.left != Tape::none) reuse(step.left);
    if (step.right != Tape::none) reuse(step.right);
    return expression;
  }

  void count_term() {
    if (++terms_ > most_terms)
      scanner_.fail(scanner_.peek(), "this curve is longer than the limit of {} terms", most_terms);
  }

  Scanner& scanner_;
  Formula formula_;
  std::map<std::string_view, int> definitions_;
  std::size_t terms_ = 0;
  int depth_ = 0;
};

}  // namespace

Formula read_formula(Scanner& scanner, const Token& name) { return FormulaParser(scanner).read(name); }

}  // namespace easecheck::extension
