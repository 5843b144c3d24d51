// The selected step on one line, with buttons that open its input, result, files and decision below it.
#pragma once

#include "ui/Controls.h"
#include "ui/timeline/StepDetails.h"

namespace sadna {

class ShownConversation;
class StyledTextView;

class StepInspector : public QWidget
{
    Q_OBJECT

public:
    explicit StepInspector(const ShownConversation &conversation, QWidget *parent = nullptr);

    // One for each DetailPage. The checked one is open.
    const QList<QAction *> &pageActions() const { return m_pages; }

    void addButton(QPushButton *button) { m_strip->row()->addWidget(button); }

    // Opens the result or, if a page is open, closes it.
    void toggle();

signals:
    void openChanged(bool open);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();
    void fitSummary();

    const ShownConversation &m_conversation;
    QList<QAction *> m_pages;
    QList<QPushButton *> m_buttons;
    Strip *m_strip;
    PlainLabel *m_summary;
    PlainLabel *m_wholeSummary; // above an open page, where the strip is too narrow for it
    StyledTextView *m_text;
};

} // namespace sadna
