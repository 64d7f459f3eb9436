#include "output/listing.hpp"

#include "twinwake/base/unicode.hpp"

#include <fmt/format.h>

#include <cassert>
#include <ostream>

namespace twinwake::cli {
namespace {

std::string csvField(std::string_view words) {
    // A spreadsheet would take these for the start of a formula.
    std::string field = words.find_first_of("=+-@") == 0 ? "'" : "";
    for (const char letter : words)
        field.append(letter == '"' ? 2 : 1, letter);
    return field.find_first_of(",\"") == std::string::npos ? field : '"' + field + '"';
}

struct ColumnShape {
    std::size_t width{};
    bool alignRight{};
};

template <class TextOf>
void printAligned(std::ostream& out, const std::vector<ColumnShape>& shapes, TextOf textOf) {
    std::string line;
    for (std::size_t i = 0; i < shapes.size(); ++i)
        line += shapes[i].alignRight ? fmt::format("{:>{}}  ", textOf(i), shapes[i].width)
                                     : fmt::format("{:<{}}  ", textOf(i), shapes[i].width);
    out << line.erase(line.find_last_not_of(' ') + 1) << '\n';
}

} // namespace

void addFormatOption(const shell::Command& command, Format& format) {
    command.choice<Format>("--format", format, "How to print the table");
}

Cell::Cell(double number, int decimals)
    : json(number), shown{fmt::format("{:.{}f}", number, decimals)}, csv{json.text()} {}

Cell::Cell(std::string_view words)
    : json(words), shown{printable(words)}, csv{csvField(shown)}, alignRight{false} {}

Cell::Cell(std::int64_t number, std::string_view forPeople)
    : json(number), shown{printable(forPeople)}, csv{json.text()},
      alignRight{forPeople.find_first_of("+-0123456789") == 0} {}

void Listing::add(std::vector<Cell> row) {
    assert(row.size() == columns_.size());
    rows_.push_back(std::move(row));
}

void Listing::print(std::ostream& out, Format format) const {
    switch (format) {
    case Format::Text: printText(out); break;
    case Format::Csv: printCsv(out); break;
    case Format::Json: printJson(out); break;
    }
}

void Listing::printText(std::ostream& out) const {
    std::vector<ColumnShape> shapes;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        ColumnShape shape{columns_[i].size(), !rows_.empty() && rows_.front()[i].alignRight};
        for (const auto& row : rows_)
            shape.width = std::max(shape.width, row[i].shown.size());
        shapes.push_back(shape);
    }
    printAligned(out, shapes, [&](std::size_t i) { return columns_[i]; });
    for (const auto& row : rows_)
        printAligned(out, shapes, [&](std::size_t i) { return row[i].shown; });
}

void Listing::printCsv(std::ostream& out) const {
    const auto after = [&](std::size_t i) { return i + 1 < columns_.size() ? ',' : '\n'; };
    for (std::size_t i = 0; i < columns_.size(); ++i)
        out << csvField(columns_[i]) << after(i);
    for (const auto& row : rows_)
        for (std::size_t i = 0; i < row.size(); ++i)
            out << row[i].csv << after(i);
}

void Listing::printJson(std::ostream& out) const {
    out << '[';
    for (const auto& row : rows_) {
        Json object = Json::object();
        for (std::size_t i = 0; i < row.size(); ++i)
            object.add(columns_[i], row[i].json);
        out << (&row == &rows_.front() ? "\n" : ",\n") << object.text();
    }
    out << "\n]\n";
}

} // namespace twinwake::cli
