#pragma once

#include "output/json.hpp"
#include "twinwake/shell/command_line.hpp"

#include <vector>

namespace twinwake::cli {

enum class Format : std::uint8_t { Text, Csv, Json };
constexpr auto namesOf(Format) {
    return names("text", "csv", "json");
}

/// Gives a command its --format flag.
void addFormatOption(const shell::Command& command, Format& format);

/// One value of a listing.
struct Cell {
    Cell() = default; ///< Blank, or null.
    Cell(std::integral auto number) : json(number), shown{json.text()}, csv{shown} {}
    Cell(bool truth) : json(truth), shown{truth ? "yes" : "no"}, csv{shown}, alignRight{false} {}
    Cell(double number, int decimals = 2);
    Cell(std::string_view words);
    Cell(const std::string& words) : Cell{std::string_view{words}} {}
    Cell(const char* words) : Cell{std::string_view{words}} {}
    /// A number for programs that people read another way: `{36, "3.6 Cr"}`.
    Cell(std::int64_t number, std::string_view forPeople);

    Json json;
    std::string shown;
    std::string csv;
    bool alignRight = true;
};

/// A table that prints as aligned text, as CSV, or as a JSON array with an object for each row.
class Listing {
public:
    explicit Listing(std::vector<std::string> columns) : columns_{std::move(columns)} {}

    /// Takes a cell for each column.
    void add(std::vector<Cell> row);
    void print(std::ostream& out, Format format) const;

private:
    void printText(std::ostream& out) const;
    void printCsv(std::ostream& out) const;
    void printJson(std::ostream& out) const;

    std::vector<std::string> columns_;
    std::vector<std::vector<Cell>> rows_;
};

} // namespace twinwake::cli
