#include "obj_vetting.hpp"

#include "statements.hpp"
#include "text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace twinwake::model {
namespace {

constexpr float farthestCoordinate = 100'000;
constexpr std::size_t mostListedVertices = 65'535;
constexpr std::size_t mostLibraryStatements = maxPolygons;

/// Statements that draw nothing here, and whose loss nobody would see.
constexpr std::array<std::string_view, 11> unseenStatements{
    "vt", "vn", "vp", "s", "mg", "lod", "bevel", "c_interp", "d_interp", "usemap", "maplib"};

bool namesMuzzle(std::string_view name) {
    return lowerCase(name.substr(0, 6)) == "muzzle";
}

class Vetter {
public:
    explicit Vetter(std::string_view text) : statement_{text} {}

    [[nodiscard]] VettedObj run() {
        while (statement_.next()) {
            try {
                take(statement_.keyword());
            } catch (const ShapeError& error) {
                throw ShapeError{statement_.line(), error.what()};
            }
        }
        return std::move(obj_);
    }

private:
    void take(std::string_view keyword) {
        if (keyword == "v") return takeVertex();
        if (keyword == "f") return takeFace();
        if (keyword == "l") return takeLine();
        if (keyword == "p") return takePoints();
        if (keyword == "o" || keyword == "g") return takeName(keyword == "o");
        if (keyword == "usemtl") {
            nextUse_ = mention();
            inRun_ = false;
        } else if (keyword == "mtllib") {
            obj_.libraries.push_back(mention());
            checkLimit(obj_.libraries.size(), mostLibraryStatements, "mtllib statements");
        } else if (std::ranges::find(unseenStatements, keyword) == unseenStatements.end()) {
            passOver(keyword);
        }
    }

    [[nodiscard]] Mention mention() const {
        return {std::string{statement_.name()}, statement_.line()};
    }

    [[nodiscard]] bool inMuzzle() const { return muzzleObject_ || muzzleGroup_; }

    void takeName(bool ofObject) {
        muzzleGroup_ = namesMuzzle(statement_.name());
        if (ofObject) muzzleObject_ = std::exchange(muzzleGroup_, false);
        inRun_ = false;
    }

    void takeVertex() {
        const std::string fields = statement_.fields();
        const std::vector<float> numbers = statement_.numbersIn(fields);
        if (numbers.size() < 3) throw ShapeError{"a vertex needs three numbers, such as 1.5 0 -2"};
        for (const float value : std::span{numbers}.first(3))
            if (std::abs(value) > farthestCoordinate)
                throw ShapeError{fmt::format("a coordinate is beyond {}", farthestCoordinate)};
        checkLimit(obj_.coloured.size() + 1, mostListedVertices, "vertices before welding");
        if (inMuzzle()) obj_.underMuzzle.push_back(static_cast<Index>(obj_.coloured.size()));
        obj_.coloured.push_back(numbers.size() == 6);
        obj_.geometry.append("v ").append(fields).push_back('\n');
    }

    void takeFace() {
        const Ring ring = corners(3, maxCorners);
        checkLimit(++faces_, maxPolygons, "faces");
        corners_ += ring.size();
        checkLimit(corners_, maxCornersInAll, "corners in all");
        if (inMuzzle()) tellOnce("muzzle", "the faces of the muzzle only mark the gun point");
        addElement('f', ring);
    }

    void takeLine() {
        const Ring path = corners(2, maxLines);
        lines_ += path.size() - 1;
        checkLimit(lines_, maxLines, "loose edges");
        addElement('l', path);
    }

    void takePoints() {
        const Ring points = corners(1, maxCorners);
        if (!inMuzzle()) return tellOnce("p", "lone points are not drawn");
        obj_.muzzlePoints.insert(obj_.muzzlePoints.end(), points.begin(), points.end());
    }

    [[nodiscard]] Ring corners(std::size_t least, std::size_t most) {
        const std::string fields = statement_.fields();
        const int vertices = static_cast<int>(obj_.coloured.size());
        Ring ring;
        for (Statement s = statementOf(fields); !s.keyword.empty() && ring.size() <= most;
             s = statementOf(s.rest)) {
            const std::string_view word = s.keyword.substr(0, s.keyword.find('/'));
            const int number = wholeNumber(word).value_or(0);
            if (number == 0 || number > vertices || number < -vertices)
                throw ShapeError{fmt::format("there is no vertex {:.20}", word)};
            ring.push_back(static_cast<Index>(number > 0 ? number - 1 : vertices + number));
        }
        if (ring.size() < least || ring.size() > most)
            throw ShapeError{fmt::format("needs {} to {} vertices", least, most)};
        return ring;
    }

    void addElement(char keyword, const Ring& ring) {
        if (nextUse_) obj_.uses.push_back(*std::exchange(nextUse_, std::nullopt));
        if (!std::exchange(inRun_, true)) {
            obj_.geometry += fmt::format("o {}\n", obj_.runs.size());
            ObjRun& begun = obj_.runs.emplace_back(ObjRun{.muzzle = inMuzzle()});
            if (!obj_.uses.empty()) begun.use = obj_.uses.size() - 1;
        }
        obj_.geometry += keyword;
        for (const Index corner : ring)
            obj_.geometry.append(" ").append(std::to_string(corner + 1));
        obj_.geometry += '\n';
    }

    void passOver(std::string_view keyword) {
        constexpr std::size_t mostTold = 6;
        if (told_.size() >= mostTold || told_.contains(keyword)) return;
        const bool curved = keyword == "curv" || keyword == "surf" || keyword == "cstype";
        tellOnce(keyword, fmt::format("{} statements are passed over{}", quotedName(keyword),
                                      curved ? ": turn curves and surfaces into a mesh" : ""));
    }

    void tellOnce(std::string_view topic, std::string_view text) {
        if (told_.emplace(topic).second)
            obj_.warnings.push_back({statement_.line(), std::string{text}});
    }

    Statements statement_;
    VettedObj obj_;
    std::optional<Mention> nextUse_;
    std::set<std::string, std::less<>> told_;
    std::size_t faces_{}, corners_{}, lines_{};
    bool muzzleObject_{}, muzzleGroup_{}, inRun_{};
};

} // namespace

VettedObj vetObj(std::string_view text) {
    if (text.starts_with("glTF") || text.starts_with("solid "))
        throw ShapeError{"is a model in another format: export it as Wavefront OBJ"};
    return Vetter{text}.run();
}

} // namespace twinwake::model
