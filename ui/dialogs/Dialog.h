// A dialog whose Tab key follows its layout, and that asks before closing would lose edits.
#pragma once

#include <QDialog>

namespace sadna {

class Dialog : public QDialog
{
    Q_OBJECT

public:
    using QDialog::QDialog;

    // Esc, and the window's own close button.
    void reject() override;
    // Closes without asking, for a Cancel button.
    void discard();

protected:
    virtual bool hasUnsavedChanges() const { return false; }
    // Cancel is the default, so that a stray Return destroys nothing.
    void confirm(const QString &text, const QString &button, const std::function<void()> &work);
    bool focusNextPrevChild(bool next) override;
};

} // namespace sadna
