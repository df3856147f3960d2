#pragma once

#include <cstddef>
#include <map>
#include <string_view>
#include <vector>

#include "reference/formula.hpp"
#include "scanner.hpp"

namespace easecheck::extension {

/// Reads the expressions of one curve, by recursive descent:
///
///     conditions = comparison {"and" comparison}      comparison = sum relation sum {relation sum}
///     sum = product {("+" | "-") product}             product = signed {("*" | "/") signed}
///     signed = ("+" | "-") signed | atom ["^" signed]
class FormulaParser {
 public:
  explicit FormulaParser(Scanner& scanner) : scanner_(scanner) {}

  Expression read_sum();
  std::vector<Condition> read_conditions();

  /// Reads `name = sum`. Later expressions get a copy of the tree wherever they use the name.
  void read_definition();

 private:
  Expression read_product();
  Expression read_signed();
  Expression read_power();
  Expression read_atom();
  Expression read_number();
  Expression read_call(const Token& name);
  Expression read_name();

  bool accept_operator(std::string_view symbol);
  Expression make(Expression::Kind kind, std::vector<Expression> operands = {});
  Expression copy(const Expression& expression);

  Scanner& scanner_;
  std::map<std::string_view, Expression> definitions_;
  std::size_t nodes_ = 0;
  int depth_ = 0;
};

}  // namespace easecheck::extension
