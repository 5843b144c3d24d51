#include "ui/shell/Picker.h"

#include "ui/Controls.h"
#include "ui/RowPainter.h"
#include "ui/RowView.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStringListModel>

namespace sadna {

using namespace Qt::StringLiterals;

class Picker::List : public RowView
{
public:
    List() { setModel(m_texts); }

    void setEntries(const QList<PickerEntry> &entries)
    {
        m_entries = entries;
        QStringList texts;
        for (const PickerEntry &entry : entries)
            texts.append(u"%1, %2 %3"_s.arg(entry.title, entry.detail, entry.key).trimmed());
        m_texts->setStringList(texts);
        markRow(0);
    }

    PickerEntry current() const { return m_entries.value(currentIndex().row()); }

protected:
    void paintRow(QPainter &painter, const QRect &area, int row) override
    {
        const PickerEntry &entry = m_entries[row];
        RowPainter pieces(painter, area.adjusted(12, 0, -12, 0));
        pieces.endText(entry.key, smallFont(), Color::Muted);
        pieces.startText(entry.title, uiFont(), Color::Text);
        pieces.startText(entry.detail, smallFont(), Color::Muted, 0, Qt::ElideMiddle);
    }

private:
    QStringListModel *m_texts = new QStringListModel(this);
    QList<PickerEntry> m_entries;
};

Picker::Picker(const QString &title, const QList<PickerEntry> &entries, QString whenEmpty)
    : m_entries(entries), m_whenEmpty(std::move(whenEmpty)), m_input(new QLineEdit), m_list(new List),
      m_hint(makeHint())
{
    setObjectName("picker");
    setWindowTitle(title);
    m_input->setObjectName("pickerInput");
    m_input->setAccessibleName(title);
    m_input->setPlaceholderText(tr("Type to narrow the list; Enter chooses"));
    m_input->installEventFilter(this);
    m_list->setObjectName("pickerList");
    m_list->setAccessibleName(title);
    m_hint->setObjectName("pickerHint");

    auto *strip = new Strip;
    strip->row()->setContentsMargins(8, 8, 8, 9);
    strip->row()->addWidget(m_input);
    QVBoxLayout *column = makeColumn(this);
    column->addWidget(strip);
    column->addWidget(m_list, 1);
    column->addWidget(m_hint, 1);
    resize(fontMetrics().height() * 34, m_list->heightOfRows() * 14 + strip->sizeHint().height());

    connect(m_input, &QLineEdit::textChanged, this, &Picker::narrow);
    connect(m_input, &QLineEdit::returnPressed, this, &Picker::chooseCurrent);
    connect(m_list, &RowView::clicked, this, &Picker::chooseCurrent);
    connect(m_list, &RowView::activated, this, &Picker::chooseCurrent);
    narrow({});
}

// Every word must be there. Entries whose title has them all come first.
void Picker::narrow(const QString &typed)
{
    const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
    const auto hasWords = [&](const QString &text) {
        return std::ranges::all_of(words,
                                   [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    QList<PickerEntry> found = m_entries;
    found.removeIf([&](const PickerEntry &entry) { return !hasWords(entry.title + u' ' + entry.detail); });
    std::ranges::stable_partition(found, hasWords, &PickerEntry::title);
    m_list->setEntries(found);
    m_list->setHidden(found.isEmpty());
    m_hint->setHidden(!found.isEmpty());
    m_hint->setText(m_entries.isEmpty() ? m_whenEmpty : tr("Nothing matches. Try fewer words."));
}

void Picker::chooseCurrent()
{
    const PickerEntry entry = m_list->current();
    if (!entry.choose || !isVisible())
        return;
    accept();
    entry.choose();
}

bool Picker::eventFilter(QObject *watched, QEvent *event)
{
    static constexpr std::array moves = {Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->type() == QEvent::KeyPress && std::ranges::count(moves, static_cast<QKeyEvent *>(event)->key()) > 0)
        return QCoreApplication::sendEvent(m_list, event);
    return QDialog::eventFilter(watched, event);
}

} // namespace sadna
