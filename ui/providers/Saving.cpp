#include "ui/providers/Saving.h"

namespace sadna {

Result<QString> saveFromForm(const Connection &typed, bool asDefault)
{
    const Result<SecretPlace> place = saveConnection(typed);
    SADNA_TRY(place);
    if (asDefault)
        SADNA_TRY(setDefaultConnection(typed.name));
    QStringList sentences = {Tr::tr("The connection is saved.")};
    if (!typed.apiKey.isEmpty())
        sentences[0] = *place == SecretPlace::Keychain
                           ? Tr::tr("The key is saved in the system keychain.")
                           : Tr::tr("No keychain answered, so the key is saved in %1, which only you can read.")
                                 .arg(keyFilePath());
    for (const QString &variable : overridingVariables(typed))
        sentences.append(Tr::tr("Unset %1 before the next start, or it will be used instead.").arg(variable));
    return sentences.join(u' ');
}

} // namespace sadna
