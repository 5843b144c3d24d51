#include "ui/shell/WindowLayout.h"

#include "ui/WindowState.h"
#include "ui/Workbench.h"
#include "ui/changes/ChangesPane.h"
#include "ui/conversations/Sidebar.h"
#include "ui/timeline/TimelinePane.h"

#include <QMainWindow>
#include <QScreen>

namespace sadna {
namespace {

constexpr auto geometryKey = "layout/geometry"_L1;
constexpr auto panesKey = "layout/panes"_L1;
constexpr auto themeKey = "layout/theme"_L1;

} // namespace

WindowLayout::WindowLayout(Workbench &bench) : QObject(&bench), m_bench(bench)
{
    Theme::instance().setMode(
        Theme::Mode(std::clamp(m_bench.state.value(themeKey).toInt(), 0, int(Theme::Mode::Dark))));
    if (!m_bench.window.restoreGeometry(m_bench.state.value(geometryKey).toByteArray()))
        m_bench.window.resize(QSize(1440, 880).boundedTo(m_bench.window.screen()->availableSize()));
    reset();
    m_bench.window.restoreState(m_bench.state.value(panesKey).toByteArray());
    connect(&bench, &Workbench::closing, this, &WindowLayout::save);
    connect(&Theme::instance(), &Theme::changed, this, &WindowLayout::save);
}

void WindowLayout::save()
{
    m_bench.state.setValue(themeKey, int(Theme::instance().mode()));
    m_bench.state.setValue(geometryKey, m_bench.window.saveGeometry());
    m_bench.state.setValue(panesKey, m_beforeReview.isEmpty() ? m_bench.window.saveState() : m_beforeReview);
}

void WindowLayout::reset()
{
    m_beforeReview.clear();
    m_bench.window.addDockWidget(Qt::LeftDockWidgetArea, &m_bench.sidebar);
    m_bench.window.addDockWidget(Qt::RightDockWidgetArea, &m_bench.timeline);
    m_bench.window.addDockWidget(Qt::RightDockWidgetArea, &m_bench.changes);
    for (QDockWidget *pane : QList<QDockWidget *>{&m_bench.sidebar, &m_bench.timeline, &m_bench.changes})
        pane->show();
    const int width = m_bench.window.width();
    const int height = m_bench.window.height();
    m_bench.window.resizeDocks({&m_bench.sidebar, &m_bench.timeline},
                               {std::clamp(width / 6, 190, 280), width * 36 / 100}, Qt::Horizontal);
    m_bench.window.resizeDocks({&m_bench.timeline, &m_bench.changes}, {height * 42 / 100, height * 58 / 100},
                               Qt::Vertical);
}

void WindowLayout::setReviewing(bool reviewing)
{
    if (!reviewing) {
        m_bench.window.restoreState(std::exchange(m_beforeReview, {}));
        return;
    }
    m_beforeReview = m_bench.window.saveState();
    m_bench.sidebar.hide();
    m_bench.timeline.hide();
    m_bench.changes.show();
    m_bench.window.resizeDocks({&m_bench.changes}, {m_bench.window.width() * 2 / 3}, Qt::Horizontal);
}

} // namespace sadna
