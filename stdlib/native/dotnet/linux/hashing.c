/* Hashes, HMAC, PBKDF2 and random bytes for System.Security.Cryptography, by the system's OpenSSL,
 * as in .NET. Functions give 1 if all is well. */
#include "system_library.h"

#include <stddef.h>
#include <stdint.h>

#define LIBRARY "libcrypto.so.3"

enum { MAX_DIGEST_BYTES = 64 };

/* OpenSSL's functions are declared here so that kiln builds without its headers. */
typedef struct Algorithm Algorithm;
typedef struct Hash Hash;
typedef struct Hmac Hmac;

const Algorithm *EVP_get_digestbyname(const char *name);
int EVP_MD_get_size(const Algorithm *algorithm);
Hash *EVP_MD_CTX_new(void);
void EVP_MD_CTX_free(Hash *hash);
int EVP_MD_CTX_copy_ex(Hash *to, const Hash *from);
int EVP_DigestInit_ex(Hash *hash, const Algorithm *algorithm, void *engine);
int EVP_DigestUpdate(Hash *hash, const void *bytes, size_t count);
int EVP_DigestFinal_ex(Hash *hash, uint8_t *digest, uint32_t *size);
int EVP_Digest(const void *bytes, size_t count, uint8_t *digest, uint32_t *size,
               const Algorithm *algorithm, void *engine);
Hmac *HMAC_CTX_new(void);
void HMAC_CTX_free(Hmac *hmac);
int HMAC_CTX_copy(Hmac *to, Hmac *from);
int HMAC_Init_ex(Hmac *hmac, const void *key, int size, const Algorithm *algorithm, void *engine);
int HMAC_Update(Hmac *hmac, const void *bytes, size_t count);
int HMAC_Final(Hmac *hmac, uint8_t *digest, uint32_t *size);
uint8_t *HMAC(const Algorithm *algorithm, const void *key, int key_size, const void *bytes,
              size_t count, uint8_t *digest, uint32_t *size);
int PKCS5_PBKDF2_HMAC(const char *password, int password_size, const void *salt, int salt_size,
                      int iterations, const Algorithm *algorithm, int size, uint8_t *key);
int RAND_bytes(uint8_t *bytes, int count);
unsigned long ERR_peek_last_error(void);
void ERR_clear_error(void);
void ERR_error_string_n(unsigned long error, char *text, size_t capacity);

#define ALGORITHM(suffix, name)                     \
    const Algorithm *CryptoNative_Evp##suffix(void) \
    {                                               \
        return BOUND(EVP_get_digestbyname)(name);   \
    }
ALGORITHM(Md5, "MD5")
ALGORITHM(Sha1, "SHA1")
ALGORITHM(Sha256, "SHA256")
ALGORITHM(Sha384, "SHA384")
ALGORITHM(Sha512, "SHA512")
ALGORITHM(Sha3_256, "SHA3-256")
ALGORITHM(Sha3_384, "SHA3-384")
ALGORITHM(Sha3_512, "SHA3-512")
ALGORITHM(Shake128, "SHAKE128")
ALGORITHM(Shake256, "SHAKE256")

/* OpenSSL 3 starts by itself. 0 is success. */
int32_t CryptoNative_EnsureOpenSslInitialized(void)
{
    return 0;
}

int32_t CryptoNative_GetMaxMdSize(void)
{
    return MAX_DIGEST_BYTES;
}

int32_t CryptoNative_EvpMdSize(const Algorithm *algorithm)
{
    return BOUND(EVP_MD_get_size)(algorithm);
}

int32_t CryptoNative_GetRandomBytes(uint8_t *bytes, int32_t count)
{
    return BOUND(RAND_bytes)(bytes, count) == 1;
}

uint64_t CryptoNative_ErrClearError(void)
{
    uint64_t error = BOUND(ERR_peek_last_error)();
    BOUND(ERR_clear_error)();
    return error;
}

uint64_t CryptoNative_ErrGetExceptionError(int32_t *is_out_of_memory)
{
    *is_out_of_memory = 0;
    return CryptoNative_ErrClearError();
}

void CryptoNative_ErrErrorStringN(uint64_t error, char *text, int32_t capacity)
{
    BOUND(ERR_error_string_n)(error, text, (size_t)capacity);
}

/* ---- Hashes ---- */

void CryptoNative_EvpMdCtxDestroy(Hash *hash)
{
    BOUND(EVP_MD_CTX_free)(hash);
}

int32_t CryptoNative_EvpDigestReset(Hash *hash, const Algorithm *algorithm)
{
    return BOUND(EVP_DigestInit_ex)(hash, algorithm, NULL);
}

Hash *CryptoNative_EvpMdCtxCreate(const Algorithm *algorithm)
{
    Hash *hash = BOUND(EVP_MD_CTX_new)();
    if (hash && CryptoNative_EvpDigestReset(hash, algorithm))
        return hash;
    CryptoNative_EvpMdCtxDestroy(hash);
    return NULL;
}

Hash *CryptoNative_EvpMdCtxCopyEx(const Hash *original)
{
    Hash *hash = BOUND(EVP_MD_CTX_new)();
    if (hash && BOUND(EVP_MD_CTX_copy_ex)(hash, original))
        return hash;
    CryptoNative_EvpMdCtxDestroy(hash);
    return NULL;
}

int32_t CryptoNative_EvpDigestUpdate(Hash *hash, const void *bytes, int32_t count)
{
    return BOUND(EVP_DigestUpdate)(hash, bytes, (size_t)count);
}

int32_t CryptoNative_EvpDigestFinalEx(Hash *hash, uint8_t *digest, uint32_t *size)
{
    return BOUND(EVP_DigestFinal_ex)(hash, digest, size);
}

int32_t CryptoNative_EvpDigestCurrent(const Hash *hash, uint8_t *digest, uint32_t *size)
{
    Hash *copy = CryptoNative_EvpMdCtxCopyEx(hash);
    int32_t result = copy && CryptoNative_EvpDigestFinalEx(copy, digest, size);
    CryptoNative_EvpMdCtxDestroy(copy);
    return result;
}

int32_t CryptoNative_EvpDigestOneShot(const Algorithm *algorithm, const void *bytes, int32_t count,
                                      uint8_t *digest, uint32_t *size)
{
    return BOUND(EVP_Digest)(bytes, (size_t)count, digest, size, algorithm, NULL);
}

/* ---- Keyed hashes. An empty key must not be NULL, which means "the last one". ---- */

void CryptoNative_HmacDestroy(Hmac *hmac)
{
    BOUND(HMAC_CTX_free)(hmac);
}

Hmac *CryptoNative_HmacCreate(const char *key, int32_t size, const Algorithm *algorithm)
{
    Hmac *hmac = BOUND(HMAC_CTX_new)();
    if (hmac && BOUND(HMAC_Init_ex)(hmac, size ? key : "", size, algorithm, NULL))
        return hmac;
    CryptoNative_HmacDestroy(hmac);
    return NULL;
}

Hmac *CryptoNative_HmacCopy(Hmac *original)
{
    Hmac *hmac = BOUND(HMAC_CTX_new)();
    if (hmac && BOUND(HMAC_CTX_copy)(hmac, original))
        return hmac;
    CryptoNative_HmacDestroy(hmac);
    return NULL;
}

int32_t CryptoNative_HmacReset(Hmac *hmac)
{
    return BOUND(HMAC_Init_ex)(hmac, NULL, 0, NULL, NULL);
}

int32_t CryptoNative_HmacUpdate(Hmac *hmac, const void *bytes, int32_t count)
{
    return BOUND(HMAC_Update)(hmac, bytes, (size_t)count);
}

int32_t CryptoNative_HmacFinal(Hmac *hmac, uint8_t *digest, uint32_t *size)
{
    return BOUND(HMAC_Final)(hmac, digest, size);
}

int32_t CryptoNative_HmacCurrent(Hmac *hmac, uint8_t *digest, uint32_t *size)
{
    Hmac *copy = CryptoNative_HmacCopy(hmac);
    int32_t result = copy && CryptoNative_HmacFinal(copy, digest, size);
    CryptoNative_HmacDestroy(copy);
    return result;
}

int32_t CryptoNative_HmacOneShot(const Algorithm *algorithm, const char *key, int32_t key_size,
                                 const void *bytes, int32_t count, uint8_t *digest, uint32_t *size)
{
    return BOUND(HMAC)(algorithm, key_size ? key : "", key_size, bytes, (size_t)count, digest,
                       size) != NULL;
}

int32_t CryptoNative_Pbkdf2(const char *password, int32_t password_size, const char *salt,
                            int32_t salt_size, int32_t iterations, const Algorithm *algorithm,
                            uint8_t *key, int32_t size)
{
    return BOUND(PKCS5_PBKDF2_HMAC)(password_size ? password : "", password_size,
                                    salt_size ? salt : "", salt_size, iterations, algorithm, size,
                                    key);
}
