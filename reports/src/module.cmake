target_link_libraries(easecheck_reports PUBLIC pugixml::pugixml)

# The page's style sheet and script become string constants, since a program that links us has no share/.
set(assets ${CMAKE_CURRENT_LIST_DIR}/html/page.css ${CMAKE_CURRENT_LIST_DIR}/html/page.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assets})
file(READ ${CMAKE_CURRENT_LIST_DIR}/html/page.css style_sheet)
file(READ ${CMAKE_CURRENT_LIST_DIR}/html/page.js script)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/page_assets.inc @ONLY CONTENT [[
constexpr std::string_view style_sheet = R"asset(@style_sheet@)asset";
constexpr std::string_view script = R"asset(@script@)asset";
]])
target_include_directories(easecheck_reports PRIVATE ${PROJECT_BINARY_DIR}/generated)
