// Speaks to the window manager in the terms of the Extended Window Manager Hints.
#if defined(__unix__)
#include "desktop.hpp"

#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>

#include <algorithm>
#include <stdexcept>

namespace twinwake::platform {
namespace {

/// A frame's size is not known until its window is open. Few are larger than this.
constexpr glm::ivec2 roomForFrame{8, 40};

} // namespace

struct Desktop::System {
    std::unique_ptr<Display, int (*)(Display*)> connection{XOpenDisplay(nullptr), XCloseDisplay};
    ::Window window{};
    bool covered{};

    [[nodiscard]] Display* display() const { return connection.get(); }
    [[nodiscard]] ::Window root() const { return XDefaultRootWindow(display()); }
    [[nodiscard]] long atom(const char* name) const {
        return static_cast<long>(XInternAtom(display(), name, False));
    }

    [[nodiscard]] std::vector<long> numbersIn(::Window owner, const char* property) const {
        constexpr long most = 1024;
        Atom type{};
        int bits{};
        unsigned long count{};
        unsigned long unread{};
        unsigned char* bytes{};
        XGetWindowProperty(display(), owner, atom(property), 0, most, False, AnyPropertyType, &type,
                           &bits, &count, &unread, &bytes);
        const std::unique_ptr<unsigned char, int (*)(void*)> owned{bytes, XFree};
        if (bytes == nullptr || bits != 32) return {};
        const auto* first = reinterpret_cast<const long*>(bytes);
        return {first, first + count};
    }

    [[nodiscard]] bool lists(const std::vector<long>& atoms, const char* name) const {
        return std::ranges::find(atoms, atom(name)) != atoms.end();
    }

    /// False if no window manager offers the state.
    bool askFor(bool on, const char* state, const char* second = nullptr) const {
        if (!lists(numbersIn(root(), "_NET_SUPPORTED"), state)) return false;
        constexpr long fromApplication = 1;
        XEvent event{};
        event.xclient = {
            .type = ClientMessage,
            .window = window,
            .message_type = static_cast<Atom>(atom("_NET_WM_STATE")),
            .format = 32,
            .data = {.l = {on ? 1 : 0, atom(state), second ? atom(second) : 0, fromApplication}}};
        XSendEvent(display(), root(), False, SubstructureNotifyMask | SubstructureRedirectMask,
                   &event);
        XFlush(display());
        return true;
    }

    [[nodiscard]] Area usablePartOf(const Area& monitor) const {
        const std::vector<long> work = numbersIn(root(), "_NET_WORKAREA");
        if (work.size() < 4) return monitor;
        // Some managers give the work area of one monitor, and not of them all.
        Area usable = overlapOf(monitor, {{work[0], work[1]}, {work[2], work[3]}});
        if (usable.size.x < monitor.size.x / 2 || usable.size.y < monitor.size.y / 2)
            usable = monitor;
        return {usable.corner, usable.size - roomForFrame};
    }
};

Desktop::Desktop() : system_{std::make_unique<System>()} {
    if (!system_->connection) throw std::runtime_error{"the display refused a connection"};
}

Desktop::~Desktop() = default;

std::vector<Monitor> Desktop::monitors() const {
    Display* const display = system_->display();
    int major{};
    int minor{};
    if (XRRQueryVersion(display, &major, &minor) == 0 || (major == 1 && minor < 5)) return {};
    int count{};
    const std::unique_ptr<XRRMonitorInfo, void (*)(XRRMonitorInfo*)> list{
        XRRGetMonitors(display, system_->root(), True, &count), XRRFreeMonitors};
    std::vector<Monitor> found;
    for (const XRRMonitorInfo& info : std::span{list.get(), list.get() + std::max(count, 0)}) {
        const std::unique_ptr<char, int (*)(void*)> name{XGetAtomName(display, info.name), XFree};
        const Area whole{{info.x, info.y}, {info.width, info.height}};
        found.insert(info.primary != 0 ? found.begin() : found.end(),
                     {name ? name.get() : "", whole, system_->usablePartOf(whole)});
    }
    return found;
}

void Desktop::watch(sf::WindowHandle window) {
    system_->window = window;
    XSelectInput(system_->display(), window, VisibilityChangeMask);
}

Desktop::Showing Desktop::showing() {
    System& system = *system_;
    XWindowAttributes attributes{};
    XGetWindowAttributes(system.display(), system.window, &attributes);
    const std::vector<long> state = system.numbersIn(system.window, "_NET_WM_STATE");
    for (XEvent event; XPending(system.display()) > 0;) {
        XNextEvent(system.display(), &event);
        if (event.type == VisibilityNotify)
            system.covered = event.xvisibility.state == VisibilityFullyObscured;
    }
    return {.hidden = attributes.map_state != IsViewable || system.covered ||
                      system.lists(state, "_NET_WM_STATE_HIDDEN"),
            .maximised = system.lists(state, "_NET_WM_STATE_MAXIMIZED_HORZ") &&
                         system.lists(state, "_NET_WM_STATE_MAXIMIZED_VERT"),
            .fullscreen = system.lists(state, "_NET_WM_STATE_FULLSCREEN")};
}

void Desktop::maximise() {
    system_->askFor(true, "_NET_WM_STATE_MAXIMIZED_HORZ", "_NET_WM_STATE_MAXIMIZED_VERT");
}

bool Desktop::setFullscreen(bool fullscreen) {
    return system_->askFor(fullscreen, "_NET_WM_STATE_FULLSCREEN");
}

} // namespace twinwake::platform
#endif
