#include "ui/timeline/FilterStrip.h"

#include "ui/theme/StatusLook.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace sadna {
namespace {

constexpr int fixedToolChoices = 2;

} // namespace

FilterStrip::FilterStrip()
    : m_text(new QLineEdit), m_file(new QLineEdit), m_tool(new QComboBox), m_status(new QComboBox)
{
    m_text->setPlaceholderText(tr("Text"));
    m_file->setPlaceholderText(tr("File"));
    m_tool->addItem(tr("Any tool"));
    m_tool->addItem(tr("Model"), u""_s);
    m_status->addItem(tr("Any status"));
    for (int status = 0; status <= int(StepStatus::Interrupted); ++status)
        m_status->addItem(statusLook(StepStatus(status)).name, status);

    const auto add = [this](QWidget *control, const char *name, const QString &accessibleName, int share) {
        control->setObjectName(name);
        control->setAccessibleName(accessibleName);
        control->setFont(smallFont());
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row()->addWidget(control, share);
    };
    add(m_text, "filterText", tr("Filter by text"), 5);
    add(m_file, "filterFile", tr("Filter by file"), 4);
    add(m_tool, "filterTool", tr("Filter by tool"), 6);
    add(m_status, "filterStatus", tr("Filter by status"), 7);
    for (QLineEdit *input : {m_text, m_file})
        connect(input, &QLineEdit::textChanged, this, &FilterStrip::announce);
    for (QComboBox *choice : {m_tool, m_status})
        connect(choice, &QComboBox::currentIndexChanged, this, &FilterStrip::announce);
    setFocusProxy(m_text);
}

void FilterStrip::setToolNames(const QStringList &names)
{
    for (qsizetype index = m_tool->count() - fixedToolChoices; index < names.size(); ++index)
        m_tool->addItem(names[index], names[index]);
}

void FilterStrip::reset()
{
    {
        const QSignalBlocker quiet(this);
        m_text->clear();
        m_file->clear();
        m_tool->setCurrentIndex(0);
        m_status->setCurrentIndex(0);
        m_tool->model()->removeRows(fixedToolChoices, m_tool->count() - fixedToolChoices);
    }
    announce();
}

// Esc must not reach the window, where it stops the run.
bool FilterStrip::event(QEvent *event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Escape)
        return Strip::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        emit dismissed();
    return true;
}

void FilterStrip::announce()
{
    StepFilter filter{.file = m_file->text().trimmed(), .text = m_text->text().trimmed()};
    if (m_tool->currentIndex() > 0)
        filter.tool = m_tool->currentData().toString();
    if (m_status->currentIndex() > 0)
        filter.status = StepStatus(m_status->currentData().toInt());
    emit changed(filter);
}

} // namespace sadna
