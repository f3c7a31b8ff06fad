/* AES, Triple DES and ChaCha20-Poly1305 for System.Security.Cryptography, by the system's OpenSSL.
 * The library does the padding itself. Functions give 1 if all is well. */
#include "system_library.h"

#include <dlfcn.h>
#include <stddef.h>
#include <stdint.h>

#define LIBRARY "libcrypto.so.3"

/* From openssl/evp.h, so that kiln builds without it. */
enum { SAME_DIRECTION = -1, SET_NONCE_LENGTH = 0x9, GET_TAG = 0x10, SET_TAG = 0x11 };
typedef struct Algorithm Algorithm;
typedef struct Cipher Cipher;

const Algorithm *EVP_get_cipherbyname(const char *name);
Cipher *EVP_CIPHER_CTX_new(void);
void EVP_CIPHER_CTX_free(Cipher *cipher);
int EVP_CIPHER_CTX_set_padding(Cipher *cipher, int pads);
int EVP_CIPHER_CTX_ctrl(Cipher *cipher, int request, int size, void *bytes);
int EVP_CipherInit_ex(Cipher *cipher, const Algorithm *algorithm, void *engine, const uint8_t *key,
                      const uint8_t *iv, int encrypts);
int EVP_CipherUpdate(Cipher *cipher, uint8_t *output, int *written, const uint8_t *input, int size);
int EVP_CipherFinal_ex(Cipher *cipher, uint8_t *output, int *written);

#define ALGORITHM(suffix, name)                     \
    const Algorithm *CryptoNative_Evp##suffix(void) \
    {                                               \
        return BOUND(EVP_get_cipherbyname)(name);   \
    }
#define AES(bits)                                     \
    ALGORITHM(Aes##bits##Cbc, "aes-" #bits "-cbc")    \
    ALGORITHM(Aes##bits##Ccm, "aes-" #bits "-ccm")    \
    ALGORITHM(Aes##bits##Cfb128, "aes-" #bits "-cfb") \
    ALGORITHM(Aes##bits##Cfb8, "aes-" #bits "-cfb8")  \
    ALGORITHM(Aes##bits##Ecb, "aes-" #bits "-ecb")    \
    ALGORITHM(Aes##bits##Gcm, "aes-" #bits "-gcm")
AES(128)
AES(192)
AES(256)
ALGORITHM(ChaCha20Poly1305, "chacha20-poly1305")
ALGORITHM(Des3Cbc, "des-ede3-cbc")
ALGORITHM(Des3Cfb64, "des-ede3-cfb")
ALGORITHM(Des3Cfb8, "des-ede3-cfb8")
ALGORITHM(Des3Ecb, "des-ede3")

/* For AesGcm.IsSupported and the like. */
int32_t CryptoNative_OpenSslAvailable(void)
{
    return dlopen(LIBRARY, RTLD_LAZY) != NULL;
}

void CryptoNative_EvpCipherDestroy(Cipher *cipher)
{
    BOUND(EVP_CIPHER_CTX_free)(cipher);
}

/* Each of the algorithms has one size of key. */
Cipher *CryptoNative_EvpCipherCreate2(const Algorithm *algorithm, const uint8_t *key,
                                      int32_t key_bits, const uint8_t *iv, int32_t encrypts)
{
    (void)key_bits;
    Cipher *cipher = BOUND(EVP_CIPHER_CTX_new)();
    if (cipher && BOUND(EVP_CipherInit_ex)(cipher, algorithm, NULL, key, iv, encrypts))
        return cipher;
    CryptoNative_EvpCipherDestroy(cipher);
    return NULL;
}

Cipher *CryptoNative_EvpCipherCreatePartial(const Algorithm *algorithm)
{
    return CryptoNative_EvpCipherCreate2(algorithm, NULL, 0, NULL, 0);
}

/* What is NULL stays as it was. */
int32_t CryptoNative_EvpCipherSetKeyAndIV(Cipher *cipher, const uint8_t *key, const uint8_t *iv,
                                          int32_t direction)
{
    return BOUND(EVP_CipherInit_ex)(cipher, NULL, NULL, key, iv, direction);
}

int32_t CryptoNative_EvpCipherReset(Cipher *cipher, const uint8_t *iv, int32_t iv_size)
{
    return CryptoNative_EvpCipherSetKeyAndIV(cipher, NULL, iv_size ? iv : NULL, SAME_DIRECTION);
}

int32_t CryptoNative_EvpCipherCtxSetPadding(Cipher *cipher, int32_t pads)
{
    return BOUND(EVP_CIPHER_CTX_set_padding)(cipher, pads);
}

int32_t CryptoNative_EvpCipherUpdate(Cipher *cipher, uint8_t *output, int32_t *written,
                                     const uint8_t *input, int32_t size)
{
    return BOUND(EVP_CipherUpdate)(cipher, output, written, input, size);
}

int32_t CryptoNative_EvpCipherFinalEx(Cipher *cipher, uint8_t *output, int32_t *written)
{
    return BOUND(EVP_CipherFinal_ex)(cipher, output, written);
}

/* The library has a name for each mode of authentication, where OpenSSL has one request. */
#define NONCE_LENGTH(mode)                                                             \
    int32_t CryptoNative_EvpCipherSet##mode##NonceLength(Cipher *cipher, int32_t size) \
    {                                                                                  \
        return BOUND(EVP_CIPHER_CTX_ctrl)(cipher, SET_NONCE_LENGTH, size, NULL);       \
    }
#define TAG(name, request)                                                             \
    int32_t CryptoNative_EvpCipher##name##Tag(Cipher *cipher, void *tag, int32_t size) \
    {                                                                                  \
        return BOUND(EVP_CIPHER_CTX_ctrl)(cipher, request, size, tag);                 \
    }
NONCE_LENGTH(Ccm)
NONCE_LENGTH(Gcm)
TAG(GetAead, GET_TAG)
TAG(GetCcm, GET_TAG)
TAG(GetGcm, GET_TAG)
TAG(SetAead, SET_TAG)
TAG(SetCcm, SET_TAG)
TAG(SetGcm, SET_TAG)
