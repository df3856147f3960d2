// Each command is a file of its name under commands/.
#pragma once

#include "parser.hpp"

namespace easecheck {

void add_run_command(Parser& program);
void add_gate_command(Parser& program);
void add_sweep_command(Parser& program);
void add_merge_command(Parser& program);
void add_vectors_command(Parser& program);
void add_inspect_command(Parser& program);
void add_diff_command(Parser& program);
void add_eval_command(Parser& program);
void add_list_command(Parser& program);
void add_serve_command(Parser& program);

}  // namespace easecheck
