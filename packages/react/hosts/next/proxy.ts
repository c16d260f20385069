import { NextResponse, type NextRequest } from 'next/server'

// Next needs a nonce for its own scripts. Styles get no exception at all.
export function proxy(request: NextRequest) {
  const policy = `default-src 'self'; script-src 'self' 'nonce-${btoa(crypto.randomUUID())}'`
  const headers = new Headers(request.headers)
  headers.set('content-security-policy', policy)
  return NextResponse.next({ request: { headers }, headers: { 'content-security-policy': policy } })
}
