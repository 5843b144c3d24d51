#include "ui/timeline/StepInspector.h"

#include "ui/ShownConversation.h"
#include "ui/timeline/StepText.h"
#include "ui/timeline/StyledTextView.h"

#include <QActionGroup>

namespace sadna {

StepInspector::StepInspector(const ShownConversation &conversation, QWidget *parent)
    : QWidget(parent), m_conversation(conversation),
      m_pages{makeAction(this, "inspectInput", tr("Inspect the input"), u"Alt+5"_s),
              makeAction(this, "inspectResult", tr("Inspect the result"), u"Alt+6"_s),
              makeAction(this, "inspectFiles", tr("Inspect the files changed"), u"Alt+7"_s),
              makeAction(this, "inspectDecision", tr("Inspect the decision"), u"Alt+8"_s)},
      m_strip(new Strip), m_summary(new PlainLabel({}, Color::Muted)), m_wholeSummary(new PlainLabel({}, Color::Muted)),
      m_text(new StyledTextView)
{
    m_summary->setObjectName("stepSummary");
    m_summary->setFont(smallFont());
    m_summary->setElided(true);
    m_wholeSummary->setObjectName("wholeStepSummary");
    m_wholeSummary->setFont(smallFont());
    m_wholeSummary->setWordWrap(true);
    m_wholeSummary->setContentsMargins(12, 4, 12, 0);
    m_wholeSummary->setBackgroundRole(QPalette::Base);
    m_wholeSummary->setAutoFillBackground(true);
    m_text->setObjectName("stepDetails");
    m_text->setAccessibleName(tr("Details of the step"));
    m_text->hide();
    m_strip->row()->setContentsMargins(12, 2, 6, 3);
    m_strip->row()->setSpacing(0);
    m_strip->row()->addWidget(m_summary, 1);

    auto *group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (QAction *page : std::as_const(m_pages)) {
        group->addAction(page)->setCheckable(true);
        m_buttons.append(buttonFor(page, page->text()));
        m_strip->row()->addWidget(m_buttons.last());
    }
    QVBoxLayout *column = makeColumn(this);
    column->addWidget(m_strip);
    column->addWidget(m_wholeSummary);
    column->addWidget(m_text, 1);

    connect(group, &QActionGroup::triggered, this, &StepInspector::refresh);
    for (const auto signal :
         {&ShownConversation::replaced, &ShownConversation::refilled, &ShownConversation::stepSelected})
        connect(&conversation, signal, this, &StepInspector::refresh);
    connect(&conversation, &ShownConversation::eventsAppended, this, [this](const QList<Event> &events) {
        const qsizetype selected = m_conversation.selectedStep();
        if (selected >= 0 && !events.isEmpty() &&
            m_conversation.state().steps()[selected].lastSeq >= events.first().seq)
            refresh();
    });
    refresh();
}

void StepInspector::toggle()
{
    const auto open = std::ranges::find_if(m_pages, &QAction::isChecked);
    (open == m_pages.end() ? m_pages[int(DetailPage::Result)] : *open)->trigger();
}

void StepInspector::resizeEvent(QResizeEvent * /*event*/)
{
    fitSummary();
}

void StepInspector::fitSummary()
{
    m_strip->layout()->activate();
    m_wholeSummary->setText(m_summary->text());
    m_wholeSummary->setVisible(!m_text->isHidden() && m_summary->width() < m_summary->sizeHint().width());
}

void StepInspector::refresh()
{
    const ConversationState &state = m_conversation.state();
    const qsizetype selected = m_conversation.selectedStep();
    const Step step = state.steps().value(selected);
    std::optional<DetailPage> open;
    for (int page = 0; page < m_pages.size(); ++page) {
        const QString title = selected < 0 ? QString() : pageTitle(DetailPage(page), step);
        m_pages[page]->setEnabled(!title.isEmpty());
        m_buttons[page]->setText(title);
        m_buttons[page]->setVisible(!title.isEmpty());
        // A step that lacks the page shows its first, so that the panes hold still while the selection moves.
        if (m_pages[page]->isChecked() && selected >= 0)
            open = title.isEmpty() ? DetailPage::Input : DetailPage(page);
    }
    m_summary->setText(stepSummary(step));
    m_summary->setToolTip(plainToolTip(m_summary->text()));

    const bool wasOpen = !m_text->isHidden();
    m_text->setVisible(open.has_value());
    setMaximumHeight(open ? QWIDGETSIZE_MAX : m_strip->sizeHint().height());
    setHidden(selected < 0);
    fitSummary();
    if (open)
        m_text->setSource(
            [page = *open, facts = StepFacts(state, selected, *open)] { return stepDetails(page, facts); });
    if (wasOpen != open.has_value())
        emit openChanged(!wasOpen);
}

} // namespace sadna
