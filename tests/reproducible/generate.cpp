#include <exception>
#include <iostream>

#include "vectors/golden.hpp"

int main(int count, char** arguments) {
  if (count != 2) {
    std::cerr << "usage: generate_vectors FOLDER\n";
    return 2;
  }
  try {
    easecheck::write_vectors(easecheck::generate_vectors({}), arguments[1]);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
