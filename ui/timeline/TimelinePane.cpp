#include "ui/timeline/TimelinePane.h"

#include "ui/ShownConversation.h"
#include "ui/theme/Formatting.h"
#include "ui/theme/Icons.h"
#include "ui/timeline/FilterStrip.h"
#include "ui/timeline/StepInspector.h"
#include "ui/timeline/WaterfallView.h"

#include <QMainWindow>
#include <QSlider>
#include <QSplitter>

namespace sadna {

TimelinePane::TimelinePane(ShownConversation &conversation, QWidget *parent)
    : DockPane(tr("Timeline"), parent), m_conversation(conversation), m_model(new TimelineModel(conversation, this)),
      m_filter(makeAction(this, "filterTimeline", tr("Filter the steps"), u"Ctrl+Shift+T"_s)),
      m_stepThrough(makeAction(this, "stepThrough", tr("Step through"), u"Ctrl+F8"_s)),
      m_previous(makeAction(this, "previousStep", tr("Previous step"), u"Shift+F8"_s)),
      m_next(makeAction(this, "nextStep", tr("Next step"), u"F8"_s)), m_totals(new PlainLabel({}, Color::Muted)),
      m_filterStrip(new FilterStrip), m_steppingStrip(new Strip(Color::Fold)), m_slider(new QSlider(Qt::Horizontal)),
      m_soFar(new PlainLabel), m_hint(makeHint()), m_splitter(new QSplitter(Qt::Vertical)),
      m_view(new WaterfallView(conversation, *m_model)), m_inspector(new StepInspector(conversation))
{
    setObjectName("timelinePane");
    setFocusProxy(m_view);
    m_filter->setCheckable(true);
    m_stepThrough->setCheckable(true);
    m_totals->setObjectName("timelineTotals");
    m_totals->setFont(smallFont());
    m_totals->setElided(true);
    heading()->addWidget(m_totals, 1);
    heading()->addWidget(buttonFor(m_filter, tr("Filter")));
    heading()->addWidget(buttonFor(m_stepThrough, tr("Step")));

    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->addActions(inspectorActions());
    m_filterStrip->hide();
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_view);
    m_splitter->addWidget(m_inspector);
    body()->addWidget(m_filterStrip);
    body()->addWidget(m_steppingStrip);
    body()->addWidget(m_hint, 1);
    body()->addWidget(m_splitter, 1);
    buildSteppingStrip();
    connectActions();

    connect(m_model, &TimelineModel::updated, this, &TimelinePane::showTotals);
    connect(m_filterStrip, &FilterStrip::changed, m_model, &TimelineModel::setFilter);
    connect(m_filterStrip, &FilterStrip::dismissed, this, [this] {
        m_filter->setChecked(false);
        m_view->setFocus();
    });
    connect(m_view, &WaterfallView::inspectionRequested, m_inspector, &StepInspector::toggle);
    connect(m_inspector, &StepInspector::openChanged, this, &TimelinePane::makeRoomForInspector);
    connect(&conversation, &ShownConversation::replaced, this, [this] {
        m_filterStrip->reset();
        showTotals();
    });
    for (const auto signal :
         {&ShownConversation::stepSelected, &ShownConversation::steppingChanged, &ShownConversation::runningChanged})
        connect(&conversation, signal, this, &TimelinePane::showStepping);
    showTotals();
}

QList<QAction *> TimelinePane::inspectorActions() const
{
    return m_inspector->pageActions();
}

void TimelinePane::addStepAction(QAction *action, const QString &caption)
{
    m_inspector->addButton(buttonFor(action, caption));
    m_view->addAction(action);
}

void TimelinePane::buildSteppingStrip()
{
    m_previous->setIcon(icon(u"chevron-left"_s));
    m_next->setIcon(icon(u"chevron-right"_s));
    m_slider->setObjectName("stepSlider");
    m_slider->setAccessibleName(tr("Step"));
    m_soFar->setObjectName("soFar");
    m_soFar->setFont(smallFont());
    m_steppingStrip->row()->setContentsMargins(6, 2, 12, 3);
    for (QAction *action : {m_previous, m_next}) {
        action->setIconVisibleInMenu(false);
        m_steppingStrip->row()->addWidget(buttonFor(action));
    }
    m_steppingStrip->row()->addWidget(m_slider, 1);
    m_steppingStrip->row()->addWidget(m_soFar, 1);
    m_soFar->setElided(true);
    m_soFar->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
}

void TimelinePane::connectActions()
{
    connect(m_filter, &QAction::toggled, this, [this](bool on) {
        m_filterStrip->setVisible(on);
        if (on) {
            show();
            m_filterStrip->setFocus();
        } else {
            m_filterStrip->reset();
            showTotals();
        }
    });
    connect(m_stepThrough, &QAction::triggered, &m_conversation, &ShownConversation::setStepping);
    connect(m_previous, &QAction::triggered, this, [this] { moveSelection(-1); });
    connect(m_next, &QAction::triggered, this, [this] { moveSelection(1); });
    connect(m_slider, &QSlider::valueChanged, &m_conversation, &ShownConversation::selectStep);
}

// While it is open, the pane borrows height from its neighbour.
void TimelinePane::makeRoomForInspector(bool open)
{
    if (open) {
        m_heightWhenClosed = height();
        m_splitter->setSizes({height(), height()});
    }
    if (auto *window = qobject_cast<QMainWindow *>(parentWidget()))
        window->resizeDocks({this}, {std::max(m_heightWhenClosed, open ? window->height() * 3 / 5 : 0)}, Qt::Vertical);
}

void TimelinePane::moveSelection(int direction)
{
    const int current = m_model->rowOfStep(m_conversation.selectedStep());
    int row = current >= 0 ? current + direction : direction > 0 ? 0 : m_model->rowCount() - 1;
    for (; row >= 0 && row < m_model->rowCount(); row += direction) {
        if (m_model->row(row).bandSeq == 0)
            return m_conversation.selectStep(m_model->row(row).step);
    }
}

QString TimelinePane::totalsText() const
{
    const int rows = m_model->rowCount();
    if (m_model->isFiltered() && !m_conversation.isLoading())
        return tr("%L1 of %Ln step(s)", nullptr, int(m_conversation.state().steps().size())).arg(rows);
    const std::optional<WorkTotals> work = m_conversation.work();
    if (!work || rows == 0)
        return {};
    QStringList parts = {tr("%Ln call(s)", nullptr, work->calls), formatDuration(work->workingMs)};
    if (work->waitingMs > 0)
        parts.append(tr("%1 waiting for you").arg(formatDuration(work->waitingMs)));
    return parts.join(u" · "_s);
}

void TimelinePane::showTotals()
{
    // What is on the screen stays for the moment that it takes, rather than flicker.
    m_view->viewport()->setUpdatesEnabled(!m_model->isLoading());
    if (m_model->isLoading())
        return;
    const int rows = m_model->rowCount();
    m_totals->setText(totalsText());
    m_totals->setToolTip(plainToolTip(m_totals->text()));

    m_hint->setText(m_conversation.isLoading() ? QString()
                    : m_model->isFiltered()    ? tr("No step matches the filter.")
                                               : tr("Send a prompt. Each model request and tool call shows here."));
    m_hint->setVisible(rows == 0);
    m_splitter->setVisible(rows > 0);
    m_previous->setEnabled(rows > 0);
    m_next->setEnabled(rows > 0);
    m_filterStrip->setToolNames(m_model->tree().toolNames);
    showStepping();
}

void TimelinePane::showStepping()
{
    const int count = int(m_conversation.state().steps().size());
    m_stepThrough->setEnabled(count > 0 && !m_conversation.isRunning() && !m_conversation.isLoading());
    m_stepThrough->setChecked(m_conversation.isStepping());
    m_steppingStrip->setVisible(m_conversation.isStepping());
    if (!m_conversation.isStepping())
        return;
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, count - 1);
    m_slider->setValue(int(m_conversation.selectedStep()));
    m_soFar->setText(
        tr("%L1 of %L2 · %3 so far").arg(m_slider->value() + 1).arg(count).arg(m_conversation.spending().toString()));
}

} // namespace sadna
