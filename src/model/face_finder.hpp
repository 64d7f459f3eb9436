#pragma once

#include "outline.hpp"

#include <functional>

namespace twinwake::model {

/// Finds the face that a window, a drive or a line lies on. A tree of boxes keeps it from trying
/// every face for every mark.
class FaceFinder {
public:
    using Filter = std::function<bool(std::size_t face)>;

    /// The faces must outlive it.
    explicit FaceFinder(std::span<const Outline> faces);

    /// The nearest of those that `allowed` passes, and of equals the first.
    [[nodiscard]] std::optional<std::size_t> under(const Outline& mark,
                                                   const Filter& allowed = {}) const;

private:
    /// The middle one of a run splits it, and its `reach` holds the whole run.
    struct Entry {
        std::size_t face{};
        Box own, reach;
    };

    static void arrange(std::span<Entry> run);
    static void collect(std::span<const Entry> run, glm::vec3 point,
                        std::vector<std::size_t>& found);

    std::span<const Outline> faces_;
    std::vector<Entry> entries_;
};

} // namespace twinwake::model
