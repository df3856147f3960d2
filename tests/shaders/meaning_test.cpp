// Each language means what its own specification says, or the file is refused with the line.
#include <fmt/core.h>

#include "shader_support.hpp"

namespace easecheck::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::string quad_check = "dotween.curve/InQuad";

struct Fact {
  std::string expression;
  double value;
};

Outcome check_quad(const std::string& name, const std::string& text) {
  const Scratch scratch;
  return check(scratch.write(name, text), "", quad_check);
}

/// A curve that gives 100 more than the position of the first fact that does not hold. In them, `one` is a 1
/// and `three` an integer 3 that no compiler can fold.
void expect_facts(const std::string& name, const std::string& helpers, const std::vector<Fact>& facts) {
  std::string text =
      helpers + (name.ends_with("wgsl")
                     ? "\nfn quadIn(t: f32) -> f32 { let one = step(-1.0, t); let three = i32(3 * one);\n"
                     : "\nfloat quadIn(float t) { float one = step(-1.0, t); int three = int(3 * one);\n");
  for (std::size_t i = 0; i < facts.size(); ++i) {
    text +=
        fmt::format("if (!(abs({}({}) - ({:.8f})) < 1e-5)) {{ return {}.0; }}\n",
                    name.ends_with("wgsl") ? "f32" : "float", facts[i].expression, facts[i].value, 100 + i);
  }
  EXPECT_THAT(check_quad(name, text + "return t * t; }"), Conforms());
}

/// Each body is on line 3, after the helpers on line 1.
void expect_refusals(const std::string& name, const std::vector<std::pair<std::string, std::string>>& files) {
  for (const auto& [helpers, body] : files) {
    const std::string head =
        name.ends_with("wgsl") ? "fn quadIn(t: f32) -> f32 {" : "float quadIn(float t) {";
    const Outcome outcome = check_quad(name, fmt::format("{}\n{}\n{}\n}}", helpers, head, body));
    EXPECT_EQ(outcome.passed.size() + outcome.failed.size(), 0) << body;
    EXPECT_THAT(outcome.text, HasSubstr(name + ":3: ")) << body;
  }
}

TEST(Wgsl, MeansWhatItsSpecificationSays) {
  expect_facts("a.wgsl", R"(
    const n = 1.5;
    const whole = 7;
    alias Pair = vec2<f32>;
    fn powi(x: f32, n: i32) -> f32 { var r = 1.0; for (var i = 0; i < n; i++) { r *= x; } return r; }
    fn outer() -> f32 { let c = n + 1; return c; }
    fn shadow(x: f32) -> f32 { { let x = x * 2; if x > 0 { return x; } } return x; }
    fn bump(p: ptr<function, f32>) -> bool { *p += 1; return true; }
    fn lazy(test: bool) -> f32 { var x = 0.0; let b = test || bump(&x); return x; }
    fn zeroed() -> f32 { var s = 0.0; for (var i = 0; i < 3; i++) { var z: f32; z += 1; s += z; } return s; }
    fn count() -> i32 { var i = 0; loop { i++; if i < 4 { continue; } break; } return i; }
    fn tan(x: f32) -> f32 { return 9; })",
               {{"(-3.5 * one) % 2", -1.5},
                {"3.5 % (-2 * one)", 1.5},
                {"-3.5 % 2", -1.5},
                {"-three % 2", -1},
                {"-three / 2", -1},
                {"1 / 2 * one", 0},
                {"whole / 2 * one", 3},
                {"whole / 2.0", 3.5},
                {"round(2.5 * one)", 2},
                {"round(-3.5 * one)", -4},
                {"sign(-one) / 2", -0.5},
                {"sign(three) / 2", 0},
                {"fract(-0.25 * one)", 0.75},
                {"mix(1, 3, 2 * one)", 5},
                {"step(one, 1)", 1},
                {"smoothstep(4, 0, one)", 0.84375},
                {"select(2.0, 5.0, one > 0)", 5},
                {"clamp(three, 0, 2)", 2},
                {"u32(-one)", 0},
                {"i32(-1.75 * one)", -1},
                {"0x1f", 31},
                {"0x1.8p1f", 3},
                {"(Pair(2, 3) * one)[1]", 3},
                {"powi(2, three)", 8},
                {"outer()", 2.5},
                {"shadow(one)", 2},
                {"lazy(one > 0)", 0},
                {"lazy(one < 0)", 1},
                {"zeroed()", 3},
                {"count()", 4},
                {"tan(one)", 9},
                {"8 - 4 - 2 * 3 % 4", 2}});
}

TEST(Wgsl, RefusesTheRestWithItsLine) {
  expect_refusals("a.wgsl", {{"", "let m = mat2x2f(1, 0, 0, 1); return t;"},
                             {"", "switch i32(t) { default: { return t * t; } }"},
                             {"", "loop { continuing { break if true; } } return t * t;"},
                             {"", "let n = 2; return t * t * n / n;"},
                             {"", "return t * t + f32(1 / i32(t));"},
                             {"", "return t * t * f32(1 << 0);"},
                             {"", "return t * t * (vec2(3, 3) / 2).x;"},
                             {"", "return t * t + 65536 * 65536 * 0;"},
                             {"", "var x = t; let p = &x; *p = t * t; return x;"},
                             {"", "return quantizeToF16(t * t);"},
                             {"", "return quadIn(t);"},
                             {"struct S { x: f32 }", "return S(t * t).x;"}});
  EXPECT_THAT(
      check_quad("a.wgsl", "var<private> k = 1.0;\nfn quadIn(t: f32) -> f32 { return k * t * t; }").text,
      HasSubstr("a.wgsl:1: cannot translate k, which is a variable"));
}

TEST(Metal, MeansWhatItsSpecificationSays) {
  expect_facts("a.metal", R"(
    #ifndef CURVES_H
    #define CURVES_H
    #define PULL 1.5f
    #define PULL3 PULL + 1.0f
    #define TWICE(x) (2 * x)
    #ifdef __METAL_VERSION__
    #define SIDE 1
    #else
    #define SIDE 2
    #endif
    #endif
    typedef float real;
    constant int four = 4;
    namespace a { constant float k = 2; }
    namespace b { constant float k = 3; }
    float pick(float x) { return 1; }
    float pick(int x) { return 2; }
    template <typename T> T halve(T x) { return x / 2; }
    bool bump(thread float& x) { x += 1; return true; }
    void twice(thread float* x) { *x *= 2; }
    float lazy_choice(bool test) { real x = 0; float y = test ? 5 : (x = 7); return x + y; }
    float lazy_or(bool test) { float x = 0; bool b = test || bump(x); twice(&x); return x; }
    int scaled(int n) { n *= 0.5; return n; }
    int rounds(int n) { int r = 0; while (n--) r++; do ++r; while (false); return r; }
    float tested(float x) { if ((x /= 2) < 1) return x; return -x; })",
               {{"fmod(-3.5 * one, 2.0)", -1.5},
                {"fmod(-3.5, 2.0)", -1.5},
                {"-three % 2", -1},
                {"-three / 2", -1},
                {"1 / four * one", 0},
                {"round(2.5 * one)", 3},
                {"round(-0.5 * one)", -1},
                {"round(0.49999997 * one)", 0},
                {"rint(2.5 * one)", 2},
                {"sign(-one) / 2", -0.5},
                {"fract(-0.25 * one)", 0.75},
                {"fract(-1e-9 * one) < 1", 1},
                {"mix(1.0, 3.0, 0.25 * one)", 1.5},
                {"step(one, 1.0)", 1},
                {"select(2.0, 5.0, one > 0)", 5},
                {"(one > 0) + (one > 0)", 2},
                {"(int)(-1.75 * one)", -1},
                {"-three < 1u", 0},
                {"PULL3 * 2", 3.5},
                {"TWICE(1 + TWICE(2))", 6},
                {"SIDE", 1},
                {"a::k * 10 + b::k", 23},
                {"pick(one) * 10 + pick(three)", 12},
                {"halve(one)", 0.5},
                {"lazy_choice(one > 0)", 5},
                {"lazy_choice(one < 0)", 14},
                {"lazy_or(one > 0)", 0},
                {"lazy_or(one < 0)", 2},
                {"scaled(three)", 1},
                {"rounds(three)", 4},
                {"tested(one)", 0.5},
                {"one > 2 ? 1 : one > 0 ? 0.5 : 3", 0.5}});
}

TEST(Metal, RefusesTheRestWithItsLine) {
  expect_refusals(
      "a.metal",
      {{"", "return (t -= 0, t * t);"},
       {"", "return (t /= 1) * t;"},
       {"", "float2x2 m; return t * t;"},
       {"", "return t * t % 2.0;"},
       {"", "return t * t * 010 / 8;"},
       {"", "static float k = t; return k * t;"},
       {"", "float k = t; { float k = k * t; return k; }"},
       {"", "float& u = t; return u * t;"},
       {"", "return float2{t}.y * t;"},
       {"", "return precise::pow(-t, 2.0);"},
       {"", "switch (1) { default: return t * t; }"},
       {"void f(thread float& a, thread const float& b) { a = 1; a = b * b; }", "f(t, t); return t;"},
       {"template <typename T> T f(T x) { return x / 2; }", "return t * t * f(3);"},
       {"float f(half x) { return 1; } float f(float x) { return 2; }", "return t * t * f(1);"},
       {"float abs(float x) { return 0; }", "return abs(t) * t;"},
       {"#define GLUE(a, b) a##b", "return GLUE(t, ) * t;"}});
  EXPECT_THAT(
      check_quad("a.metal",
                 "float quadIn(float t) {\n#if __METAL_VERSION__ > 200\nreturn t * t;\n#endif\nreturn t; }")
          .text,
      AllOf(HasSubstr("a.metal:3"), HasSubstr("preprocessor")));
}

TEST(Metal, AHalfIsRoundedEvenAsAConstant) {
  const Outcome outcome =
      check_text("a.metal", "float quadIn(float t) { return t * t * float(0.3h) / 0.3; }");
  EXPECT_THAT(outcome.failed, testing::IsSupersetOf({quad_check.c_str(), "shader.lint/reduced-precision"}));
}

TEST(Translation, RefusesWhatNestsOrGrowsWithoutEnd) {
  std::string macros = "#define M0 t\n";
  for (int i = 0; i < 40; ++i) macros += fmt::format("#define M{0} (M{1} + M{1})\n", i + 1, i);
  EXPECT_THAT(check_quad("a.metal", macros + "float quadIn(float t) { return M40; }").text,
              HasSubstr("without end"));
  const std::string deep = std::string(50'000, '(') + "t" + std::string(50'000, ')');
  EXPECT_THAT(check_quad("a.wgsl", "fn quadIn(t: f32) -> f32 { return " + deep + "; }").text,
              HasSubstr("nests over"));
}

TEST(Translation, SurvivesStructuresThatNestWithoutEnd) {
  std::string text = "struct S0 { float a; };\n";
  for (int i = 0; i < 60'000; ++i) text += fmt::format("struct S{} {{ S{} a; }};\n", i + 1, i);
  text += "kernel void main0(constant S60000& s) {}\nfloat quadIn(float t) { return t * t; }";
  EXPECT_THAT(check_quad("a.metal", text), Conforms());
}

TEST(Hlsl, MeansWhatMicrosoftsCompilersSay) {
  expect_facts("a.hlsl", R"(
    static const float back = -3.5 % 2;
    int scaled(int n) { n *= 0.5; return n; }
    int moved(int n, float x) { int2 m = n; for (int i = 0; i < 1; i += 1) m.x += x > 0 ? -x / 2 : 0; return m.x; })",
               {{"fmod(-3.5 * one, 2)", -1.5},
                {"fmod(-3.5, 2)", -1.5},
                {"(-3.5 * one) % 2", -1.5},
                {"3.5 % -2", 1.5},
                {"back", -1.5},
                {"-three % 2", -1},
                {"sign(one) / 2", 0},
                {"sign(float2(-one, 1)).x", -1},
                {"sign(three)", 1},
                {"round(2.5 * one)", 2},
                {"ldexp(3, -one)", 1.5},
                {"scaled(three)", 1},
                {"moved(three, one)", 2}});
}

TEST(Hlsl, RefusesWhatItsCompilersDisagreeOn) {
  expect_refusals(
      "a.hlsl",
      {{"", "return t < 2 ? t * t : (t -= 1);"},
       {"bool bump(inout float x) { x += 1; return true; }", "if (t < 2 || bump(t)) return t * t; return t;"},
       {"static float k; bool bump() { return ++k > 0; }", "return t > 2 && bump() ? t : t * t;"},
       {"const float k = 1;", "return k * t * t;"}});
  EXPECT_THAT(check_quad("a.hlsl",
                         "float other(float t) { return t < 2 ? t : ++t; }\n"
                         "float quadIn(const float t) { const float u = t; return u * t; }"),
              Conforms());
}

TEST(UndefinedResults, Fail) {
  for (const char* body :
       {"switch (int(t * 2.0)) { case 0: return t * t; case 1: t * t; }", "if (t < 0.5) return t * t;",
        "float y; if (t < 0.5) y = t * t; return y;", "float y; y += t * t; return y;"}) {
    for (const char* name : {"a.glsl", "a.hlsl"})
      EXPECT_EQ(check_quad(name, fmt::format("float quadIn(float t) {{ {} }}", body)).failed,
                Names{quad_check})
          << body;
  }
  EXPECT_EQ(check_quad("a.metal", "float quadIn(float t) { float y; return y + t * t; }").failed,
            Names{quad_check});
}

}  // namespace
}  // namespace easecheck::test
